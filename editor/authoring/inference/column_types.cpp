#include "authoring/inference/column_types.h"

#include "base/text.h"
#include "check/column_checker.h"

#include <algorithm>
#include <map>

namespace assay::inference {
namespace {

using TypeCounts = std::map<std::string_view, std::size_t>;

TypeCounts typeCountsOf(const Column& column)
{
    using enum JsonKind;
    TypeCounts counts{{"boolean", column.countOf(Boolean)},
                      {"number", column.countOf(Integer) + column.countOf(Float)},
                      {"string", column.countOf(String)},
                      {"array", column.countOf(Array)},
                      {"object", column.countOf(Object)}};
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
    return counts;
}

std::string_view commonestOf(const TypeCounts& counts)
{
    return counts.empty() ? "" : std::ranges::max_element(counts, {}, &TypeCounts::value_type::second)->first;
}

/// Games often take one value for a list of one, a name for an object, or a range for a number.
bool isShorthand(const Column& column, std::string_view usual, std::string_view odd)
{
    const auto isContainer = [](std::string_view type) { return type == "array" || type == "object"; };
    if (usual != "array" && odd != "array")
        return isContainer(usual) || isContainer(odd);
    const std::string_view other = usual == "array" ? odd : usual;
    return std::ranges::any_of(column.children, [&](const auto& child) {
        return child->role != Column::Role::Field && (isContainer(other) || typeCountsOf(*child).contains(other));
    });
}

bool isQuotedNumber(const Column::Sample& sample)
{
    return sample.value.isString() && sample.value.source().size() > 2 &&
           sample.value.source().find_first_not_of("\"-.0123456789") == std::string_view::npos;
}

/// Whether the column mixes plain numbers with quantities such as "250 ml".
bool holdsQuantities(const Column& column)
{
    const auto quantities = std::ranges::count_if(column.samples, [](const Column::Sample& sample) {
        return sample.value.isString() && std::isdigit(static_cast<unsigned char>(sample.value.source()[1])) != 0 &&
               sample.value.source().find(' ') != std::string_view::npos;
    });
    return static_cast<std::size_t>(quantities) * 2 > column.countOf(JsonKind::String);
}

bool isColour(std::string_view text)
{
    return text.starts_with('#') && (text.size() == 7 || text.size() == 9) &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

bool isImagePath(std::string_view text)
{
    const std::size_t dot = text.rfind('.');
    constexpr std::array endings{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"};
    return dot != std::string_view::npos && std::ranges::count(endings, asciiLower(text.substr(dot))) > 0;
}

bool isSlipOf(const Column& rare, const Column& usual)
{
    const auto standsBeside = [&](const Column::Sample& sample) {
        return bool(rare.parent->samples[sample.parent].value.member(usual.step));
    };
    const bool isRare = rare.samples.size() == 1
                            ? usual.samples.size() >= 2
                            : rare.samples.size() * (rare.samples.size() == 2 ? 6 : 30) <= usual.samples.size();
    return isRare && isNearMiss(rare.step, usual.step) &&
           commonestOf(typeCountsOf(rare)) == commonestOf(typeCountsOf(usual)) &&
           std::ranges::none_of(rare.samples, standsBeside);
}

} // namespace

std::vector<std::string> typesOf(const Column& column, std::size_t fewestValues)
{
    const TypeCounts counts = typeCountsOf(column);
    const std::string_view usual = commonestOf(counts);
    if (counts.empty() || column.samples.size() - column.countOf(JsonKind::Null) < fewestValues)
        return {};
    const std::size_t usualCount = counts.at(usual);
    const std::size_t oddCount = column.samples.size() - column.countOf(JsonKind::Null) - usualCount;
    const bool isQuoted = usual == "number" && std::ranges::any_of(column.samples, isQuotedNumber);
    // What is written four times is meant, unless it is a number in quotes.
    const bool oddAreFew =
        oddCount == 1 ? usualCount >= (isQuoted ? 2U : 4U)
                      : oddCount * 5 <= usualCount && (oddCount <= 3 || (isQuoted && oddCount * 20 <= usualCount));
    const auto isQuantity = [&](std::string_view type) {
        return (type == "number" || type == "string") && holdsQuantities(column);
    };

    std::vector<std::string> types;
    for (const auto& [type, count] : counts) {
        if (type == usual || !oddAreFew || isShorthand(column, usual, type) || (isQuantity(type) && isQuantity(usual)))
            types.emplace_back(type == "number" && column.countOf(JsonKind::Float) == 0 ? "integer" : type);
    }
    if (column.countOf(JsonKind::Null) > 0)
        types.emplace_back("null");
    return types;
}

std::vector<std::string> choicesOf(const Column& column)
{
    constexpr std::size_t mostChoices = 12;
    constexpr std::size_t longestChoice = 32;
    std::map<std::string, std::size_t> uses;
    for (const auto& [value, parent] : column.samples) {
        if ((!value.isString() && !value.is(JsonKind::Null)) || value.source().size() > longestChoice ||
            value.source().find_first_of("#/.0123456789") != std::string_view::npos)
            return {};
        if (++uses[strictText(value)]; uses.size() > mostChoices)
            return {};
    }
    // Where many values occur just once, the next row may well bring another.
    const auto single = std::ranges::count(uses, 1U, &decltype(uses)::value_type::second);
    if (uses.size() - uses.count("null") < 2 || column.samples.size() < 4 * uses.size() ||
        single * 4 > std::ssize(uses))
        return {};
    std::vector<std::string> choices;
    choices.reserve(uses.size());
    for (const auto& [choice, count] : uses)
        choices.push_back(choice);
    return choices;
}

std::string_view formatOf(const Column& column)
{
    std::string scratch;
    const auto holdsFor = [&](bool (*test)(std::string_view)) {
        const std::size_t strings = column.countOf(JsonKind::String);
        std::size_t misfits = 0;
        return strings >= 2 && std::ranges::none_of(column.samples, [&](const Column::Sample& sample) {
                   return sample.value.isString() && !test(sample.value.string(scratch)) && ++misfits * 10 > strings;
               });
    };
    return holdsFor(isColour) ? "color" : holdsFor(isImagePath) ? "image" : "";
}

std::vector<const Column*> fieldsOf(const Column& column)
{
    std::vector<const Column*> fields;
    std::vector<const Column*> common;
    for (const auto& child : column.children) {
        if (child->role == Column::Role::Field)
            fields.push_back(child.get());
        if (child->role == Column::Role::Field && child->samples.size() > 1)
            common.push_back(child.get());
    }
    std::ranges::stable_sort(common, std::greater(), [](const Column* field) { return field->samples.size(); });
    common.resize(std::min(common.size(), mostComparedFields));
    std::erase_if(fields, [&](const Column* field) {
        return std::ranges::any_of(common, [&](const Column* usual) { return isSlipOf(*field, *usual); });
    });
    // The grid's columns are in this order. Common fields keep the order of the text, and the rare ones follow.
    const std::size_t enough = column.samples.size() / 4;
    std::ranges::stable_sort(fields, std::greater(),
                             [&](const Column* field) { return std::min(field->samples.size(), enough); });
    return fields;
}

} // namespace assay::inference
