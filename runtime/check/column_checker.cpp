#include "check/column_checker.h"

#include "base/text.h"

#include <QString>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace assay {
namespace {

std::u32string lettersOf(std::string_view name)
{
    std::u32string letters = QString::fromUtf8(name.data(), std::ssize(name)).toLower().toStdU32String();
    std::erase_if(letters, [](char32_t letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return letters;
}

/// That a column has held only whole numbers does not make a fraction a mistake.
TypeSet seenTypesOf(const Schema& columns)
{
    using enum SchemaType;
    constexpr std::array<std::pair<std::string_view, SchemaType>, 6> byName{{{"string", String},
                                                                             {"integer", Number},
                                                                             {"number", Number},
                                                                             {"boolean", Boolean},
                                                                             {"array", Array},
                                                                             {"object", Object}}};
    TypeSet types;
    std::string scratch;
    for (const JsonValue name : columns.source.member(seenTypesKeyword).children()) {
        const auto known =
            std::ranges::find(byName, name.string(scratch), &std::pair<std::string_view, SchemaType>::first);
        if (known != byName.end())
            types.add(known->second);
    }
    return types == TypeSet() ? TypeSet::all() : types;
}

void checkFieldName(const Schema& columns, JsonValue object, JsonValue field, Findings& out)
{
    const std::string name = field.key();
    const auto compared = std::span(columns.properties).first(std::min(columns.properties.size(), mostComparedFields));
    const auto meant = std::ranges::find_if(compared, [&](const Schema::Property& column) {
        return isNearMiss(name, column.name) && !object.member(column.name);
    });
    if (meant != compared.end())
        out.push_back(
            {.code = Code::MisspeltField,
             .severity = Severity::Warning,
             .at = field.keyRange(),
             .message = fmt::format("the field is {} here, but {} in other rows", quote(name), quote(meant->name))});
}

} // namespace

void checkAgainstColumns(const Schema& columns, JsonValue value, Findings& out)
{
    const TypeSet types = seenTypesOf(columns);
    if (!types.admits(value) && !value.is(JsonKind::Null)) {
        out.push_back(
            {.code = Code::MixedType,
             .severity = Severity::Warning,
             .at = value.mark(),
             .message = fmt::format("this is {}, where other rows have {}", describe(value), types.description())});
        return;
    }
    std::string scratch;
    for (std::size_t position = 0; const JsonValue child : value.children()) {
        const Schema* column = columns.additionalProperties;
        if (!child.hasKey())
            column = position < columns.prefixItems.size() ? columns.prefixItems[position++] : columns.items;
        else if (isNoteKey(child.key(scratch)))
            continue;
        else if (const Schema::Property* field = columns.findProperty(child.key(scratch)))
            column = field->schema;
        else
            checkFieldName(columns, value, child, out);
        if (column)
            checkAgainstColumns(*column, child, out);
    }
}

bool isNearMiss(std::string_view written, std::string_view meant)
{
    const std::u32string one = lettersOf(written);
    const std::u32string other = lettersOf(meant);
    if (one == other || other.size() < 3)
        return one == other && written != meant && !one.empty();
    std::u32string_view ours = one;
    std::u32string_view theirs = other;
    while (!ours.empty() && !theirs.empty() && ours.front() == theirs.front()) {
        ours.remove_prefix(1);
        theirs.remove_prefix(1);
    }
    while (!ours.empty() && !theirs.empty() && ours.back() == theirs.back()) {
        ours.remove_suffix(1);
        theirs.remove_suffix(1);
    }
    // "slot1" and "slot2", "offsetX" and "offsetY", or "prize" and "prizeB" are a series.
    const auto isIn = [&](const char32_t* letters) {
        return ours.find_first_not_of(letters) == std::string_view::npos &&
               theirs.find_first_not_of(letters) == std::string_view::npos;
    };
    const bool isLettered = written.size() == meant.size() + 1 && written.starts_with(meant) &&
                            asciiLower(written).back() != written.back();
    if (isLettered || isIn(U"0123456789") || (ours.size() == theirs.size() && isIn(U"xyz")))
        return false;
    const bool isSwap = ours.size() == 2 && theirs.size() == 2 && ours[0] == theirs[1] && ours[1] == theirs[0];
    // Short words, such as "min" and "mix", are a letter apart by chance.
    constexpr std::size_t shortestWord = 4;
    return isSwap || (meant.size() >= shortestWord && ours.size() <= 1 && theirs.size() <= 1);
}

} // namespace assay
