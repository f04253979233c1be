#include "authoring/column_type.h"

#include "authoring/typed_text.h"
#include "base/text.h"
#include "json/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

struct TypeFacts {
    std::string_view name;
    std::string_view keywords;
    std::string_view blank;
};

TypeFacts factsOf(ColumnType type)
{
    switch (type) {
    case ColumnType::Text: return {"text", R"("type": "string")", R"("")"};
    case ColumnType::Integer: return {"whole number", R"("type": "integer")", "0"};
    case ColumnType::Number: return {"number", R"("type": "number")", "0.0"};
    case ColumnType::Flag: return {"check box", R"("type": "boolean")", "false"};
    case ColumnType::Colour: return {"colour", R"("type": "string", "format": "color")", R"("#ffffff")"};
    case ColumnType::Image: return {"image", R"("type": "string", "format": "image")", R"("")"};
    case ColumnType::Reference: return {"reference", R"("type": ["string", "integer"])", R"("")"};
    case ColumnType::List: return {"list", R"("type": "array")", "[]"};
    case ColumnType::Map: return {"map", R"("type": "object")", "{}"};
    }
    return {};
}

bool stillHolds(const std::string& keyword, ColumnType type)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, keyword) > 0;
    };
    if (isOneOf({"title", "description", "$comment", "x-unit"}))
        return true;
    switch (type) {
    case ColumnType::Integer:
    case ColumnType::Number:
        return isOneOf({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"});
    case ColumnType::List: return isOneOf({"items", "prefixItems", "minItems", "maxItems", "uniqueItems"});
    case ColumnType::Map: return isOneOf({"properties", "required", "additionalProperties", "propertyNames"});
    case ColumnType::Flag: return false;
    default: return isOneOf({"pattern", "minLength", "maxLength", "x-formula"});
    }
}

std::optional<std::string> asNumber(ColumnType type, JsonValue value)
{
    if (value.is(JsonKind::Boolean))
        return asNumber(type, Document::read(value.isTrue() ? "1" : "0")->root());
    if (value.isString()) {
        TypeSet numbers;
        numbers.add(SchemaType::Number);
        const auto json = jsonFromTypedText(value.string(), numbers, {});
        const DocumentPtr number = Document::read(json && *json ? **json : "");
        return number->root().isNumber() ? asNumber(type, number->root()) : std::nullopt;
    }
    if (!value.isNumber())
        return std::nullopt;
    if (value.is(JsonKind::Integer) || type == ColumnType::Number)
        return std::string(value.source());
    return std::trunc(value.number()) == value.number() ? std::optional(fmt::format("{:.0f}", value.number() + 0.0))
                                                        : std::nullopt;
}

std::optional<std::string> asFlag(JsonValue value)
{
    const std::string word = asciiLower(trimmed(editableText(value)));
    if (word == "true" || word == "yes" || word == "1")
        return "true";
    return word == "false" || word == "no" || word == "0" ? std::optional("false") : std::nullopt;
}

std::optional<std::string> converted(ColumnType type, JsonValue value)
{
    const std::string same(value.source());
    if (value.is(JsonKind::Null))
        return same;
    if (type == ColumnType::List)
        return value.isArray() ? same : '[' + same + ']';
    if (value.isArray())
        return value.childCount() == 1 ? converted(type, value.element(0)) : std::nullopt;
    if (value.isObject() || type == ColumnType::Map)
        return value.isObject() && type == ColumnType::Map ? std::optional(same) : std::nullopt;
    if (type == ColumnType::Integer || type == ColumnType::Number)
        return asNumber(type, value);
    if (type == ColumnType::Flag)
        return asFlag(value);
    const bool isId = type == ColumnType::Reference && value.is(JsonKind::Integer);
    return value.isString() || isId ? same : jsonString(same);
}

/// A keyword of the old schema as it reads for the new type; nothing if it no longer applies.
std::optional<std::string> carriedOver(ColumnType type, JsonValue keyword)
{
    if (keyword.key() == "default")
        return converted(type, keyword);
    if (keyword.key() != "enum" || type == ColumnType::List || type == ColumnType::Flag)
        return stillHolds(keyword.key(), type) ? std::optional(strictText(keyword)) : std::nullopt;
    std::vector<std::string> choices;
    for (const JsonValue choice : keyword.children()) {
        if (auto json = converted(type, choice))
            choices.push_back(std::move(*json));
    }
    return choices.empty() ? std::nullopt : std::optional(fmt::format("[{}]", fmt::join(choices, ", ")));
}

} // namespace

std::string_view columnTypeName(ColumnType type)
{
    return factsOf(type).name;
}

std::string blankOf(ColumnType type)
{
    return std::string(factsOf(type).blank);
}

std::string columnSchema(ColumnType type, JsonValue old)
{
    std::string json = '{' + std::string(factsOf(type).keywords);
    for (const JsonValue keyword : old.children()) {
        if (const auto kept = carriedOver(type, keyword))
            json += fmt::format(", {}: {}", jsonString(keyword.key()), *kept);
    }
    return json + '}';
}

Result<std::string> convertedTo(ColumnType type, JsonValue value)
{
    if (auto json = converted(type, value))
        return std::move(*json);
    return Failure{fmt::format("{} is not a {}", describe(value), columnTypeName(type))};
}

} // namespace assay
