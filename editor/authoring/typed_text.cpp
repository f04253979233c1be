#include "authoring/typed_text.h"

#include "authoring/document_edits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

using TypedJson = Result<std::optional<std::string>>;

TypedJson accepted(std::string json)
{
    return std::optional(std::move(json));
}

std::optional<std::string> asJsonNumber(std::string text)
{
    if (text.starts_with('+'))
        text.erase(0, 1);
    if (text.starts_with('.'))
        text.insert(0, "0");
    const DocumentPtr number = Document::read(text);
    if (number->hasSyntaxErrors() || !number->root().isNumber() || number->root().source() != text)
        return std::nullopt;
    return strictText(number->root());
}

/// Reads "1,5" as 1.5. Gives nothing for text that is no number, and fails for one that could be read two ways.
TypedJson typedNumber(std::string_view text)
{
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos)
        return asJsonNumber(std::string(text));
    const std::string_view whole = text.substr(0, comma);
    const std::string_view rest = text.substr(comma + 1);
    auto decimal = asJsonNumber(fmt::format("{}.{}", whole, rest));
    const std::size_t wholeDigits = whole.size() - std::min(whole.find_first_not_of("+-"), whole.size());
    const bool couldBeThousands =
        rest.size() == 3 && wholeDigits >= 1 && wholeDigits <= 3 && whole[whole.size() - wholeDigits] != '0';
    if (decimal && couldBeThousands)
        return Failure{fmt::format("{0},{1} could mean {0}{1} or {0}.{1}; type one of those", whole, rest)};
    return decimal;
}

std::string starterNumber(const SchemaView& schema)
{
    double number = 0;
    for (const NumberBound& bound : schema.bounds()) {
        if (!bound.holds(number))
            number = bound.isExclusive ? bound.value + (bound.isLower ? 1 : -1) : bound.value;
    }
    return fmt::format("{}", number);
}

std::string starterAt(const SchemaView& schema, JsonValue example, int depth)
{
    if (const JsonValue value = schema.annotation("default"))
        return strictText(value);
    if (!schema.choices().empty())
        return strictText(schema.choices().front());

    const TypeSet types = schema.types();
    const bool followsExample = example && types.admits(example) && !example.is(JsonKind::Null);
    const bool isOpen = types == TypeSet::all();
    if (followsExample ? example.isNumber() : !isOpen && types.has(SchemaType::Integer))
        return starterNumber(schema);
    if (followsExample ? example.isString() : types.has(SchemaType::String))
        return schema.text("format") == "color" ? R"("#808080")" : R"("")";
    if (followsExample ? example.is(JsonKind::Boolean) : types.has(SchemaType::Boolean))
        return "false";
    if (followsExample ? example.isArray() : types.has(SchemaType::Array))
        return "[]";
    if (!types.has(SchemaType::Object))
        return "null";

    // The bound ends a schema that requires itself.
    constexpr int deepestStarter = 4;
    std::vector<std::string> fields;
    for (const std::string& name : schema.fieldNames()) {
        if (schema.isRequired(name) && depth < deepestStarter)
            fields.push_back(jsonString(name) + ": " + starterAt(schema.child(name), example.member(name), depth + 1));
    }
    return fmt::format("{{{}}}", fmt::join(fields, ", "));
}

} // namespace

std::string editableText(JsonValue value)
{
    if (!value)
        return {};
    return value.isString() ? value.string() : strictText(value);
}

TypedJson jsonFromTypedText(std::string_view text, TypeSet types, JsonValue example)
{
    const bool isOpen = types == TypeSet::all();
    const std::string_view word = trimmed(text);
    if (isOpen && example.isString())
        return accepted(jsonString(text));
    if (word.empty() && (isOpen || !types.has(SchemaType::String) || types.has(SchemaType::Integer)))
        return std::optional<std::string>();

    if (types.has(SchemaType::Integer)) {
        if (auto number = typedNumber(word); !number || *number)
            return number;
    }
    const std::string lower = asciiLower(word);
    if ((types.has(SchemaType::Boolean) && (lower == "true" || lower == "false")) ||
        (types.has(SchemaType::Null) && lower == "null"))
        return accepted(lower);
    if ((word.starts_with('[') && types.has(SchemaType::Array)) ||
        (word.starts_with('{') && types.has(SchemaType::Object)) || (word.starts_with('"') && isOpen)) {
        const auto value = readValueText(std::string(word));
        return value ? accepted(strictText((*value)->root())) : value.failure();
    }
    // With no schema to say otherwise, a slip of the finger must not turn a number into text.
    if (isOpen && example && !example.is(JsonKind::Null))
        return Failure{fmt::format("{} is not like {}; if you mean text, put it in double quotes", quote(word),
                                   describe(example))};
    if (types.has(SchemaType::String))
        return accepted(jsonString(text));
    return Failure{fmt::format("expected {}, but {} is not one", types.description(), quote(word))};
}

std::string starterJson(const SchemaView& schema, JsonValue example)
{
    return starterAt(schema, example, 0);
}

} // namespace assay
