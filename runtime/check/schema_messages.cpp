#include "check/schema_messages.h"

#include "base/spelling.h"
#include "base/text.h"
#include "check/schema_view.h"
#include "json/document.h"

#include <fmt/format.h>

namespace assay {

std::string wrongType(TypeSet expected, JsonValue found)
{
    std::string message = fmt::format("expected {}, found {}", expected.description(), describe(found));
    constexpr std::size_t longestQuotedScalar = 40;
    if (found.isString() && found.source().size() < longestQuotedScalar) {
        const DocumentPtr unquoted = Document::read(found.string());
        if (!unquoted->hasSyntaxErrors() && !unquoted->root().isContainer() && expected.admits(unquoted->root()))
            message += "; remove the quotes";
    }
    return message;
}

std::string notAChoice(std::span<const JsonValue> choices, JsonValue found)
{
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> listed;
    std::vector<std::string> names;
    for (const JsonValue choice : choices) {
        if (listed.size() < mostListed)
            listed.push_back(shorten(strictText(choice), 40));
        if (choice.isString())
            names.push_back(choice.string());
    }
    if (choices.size() > mostListed)
        listed.push_back(counted(choices.size() - mostListed, "other value"));
    return fmt::format("expected {}, found {}{}", choices.empty() ? "no value" : joinWords(listed, "or"),
                       found.isString() ? quote(found.string()) : describe(found),
                       found.isString() ? didYouMean(found.string(), names) : "");
}

std::string wrongCount(CountRange expected, std::size_t found, std::string_view noun)
{
    const bool isTooFew = found < expected.least;
    const char* limit = isTooFew ? "at least " : "at most ";
    return fmt::format("expected {}{}, found {}", expected.least == expected.most ? "" : limit,
                       counted(isTooFew ? expected.least : expected.most, noun), found);
}

std::string patternMismatch(const Pattern& pattern, std::string_view text, bool wasDecided)
{
    return fmt::format("{} {} the pattern {}", quote(text),
                       wasDecided ? "does not match" : "takes too long to match against",
                       shorten(pattern.source(), 120));
}

std::string repeatedElement(JsonValue element)
{
    return (element.isContainer() ? "this element" : describe(element)) + " is in the array already";
}

std::string missingField(const Schema& schema, JsonValue object, const std::string& name)
{
    std::vector<std::string> keys;
    for (const JsonValue member : object.children()) {
        if (!schema.findProperty(member.key()))
            keys.push_back(member.key());
    }
    const Speller speller(std::vector<std::string_view>(keys.begin(), keys.end()));
    const auto misspelt = speller.closest(name);
    return "the field " + quote(name) + " is missing" +
           (misspelt ? "; is " + quote(*misspelt) + " meant to be it?" : "");
}

std::string missingDependent(std::string_view name, std::string_view presentField)
{
    return fmt::format("the field {} is missing, and {} needs it", quote(name), quote(presentField));
}

std::string wrongContainedCount(const Schema& schema, std::size_t found)
{
    return fmt::format("{} matching {}", wrongCount(schema.containedCount, found, "element"),
                       shorten(strictText(schema.contains->source), 80));
}

std::string unevaluatedField(const Schema& schema, JsonValue object, std::string_view key)
{
    std::vector<std::string> absent = SchemaView(&schema).fieldNames();
    std::erase_if(absent, [&](const std::string& name) { return bool(object.member(name)); });
    return "unknown field " + quote(key) + didYouMean(key, absent);
}

} // namespace assay
