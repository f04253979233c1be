#include "project/guessed_tables.h"

#include "project/key_index.h"

#include <algorithm>

namespace assay {
namespace {

bool holdsOnlyObjects(JsonValue container)
{
    return std::ranges::all_of(container.children(),
                               [](JsonValue child) { return child.isObject() || isNoteKey(child.key()); });
}

/// The first of the usual id fields that every element has, each with a value of its own.
std::vector<JsonPath> guessKey(JsonValue array)
{
    for (const char* field : {"id", "slug", "key", "name"}) {
        KeyList keys;
        std::string scratch;
        for (const JsonValue element : array.children()) {
            if (const auto id = idText(element.member(field), scratch))
                keys.add(*id);
        }
        if (keys.size() > 0 && keys.size() == array.childCount() && KeyIndex(std::move(keys)).repeats().empty())
            return {{field}};
    }
    return {};
}

TableSpec guessedTable(const std::string& name, const std::string& path, const std::string& rows, JsonValue container)
{
    return {.name = name,
            .noun = nounFor(name),
            .files = {path},
            .rows = {*PathPattern::parse(rows)},
            .keys = container.isArray() ? guessKey(container) : std::vector<JsonPath>(),
            .declaredAt = {.file = path}};
}

} // namespace

std::vector<TableSpec> guessTables(const std::string& path, JsonValue root)
{
    // A slash in a table's name would need an escape in every address.
    std::string name = path.substr(0, path.rfind('.'));
    std::ranges::replace(name, '/', '.');
    if (!root.isObject() || holdsOnlyObjects(root))
        return {guessedTable(name, path, "/*", root)};

    std::vector<TableSpec> tables;
    bool hasSettings = false;
    for (const JsonValue member : root.children()) {
        const std::string rows = '/' + escapeStep(member.key()) + "/*";
        const auto pattern = PathPattern::parse(rows);
        if (member.isArray() && member.hasChildren() && holdsOnlyObjects(member) && pattern &&
            !pattern->steps()[0].isAny)
            tables.push_back(guessedTable(name + '.' + member.key(), path, rows, member));
        else
            hasSettings = hasSettings || !isNoteKey(member.key());
    }
    // Many such arrays are the rows of one table rather than a table each.
    constexpr std::size_t mostWrappedTables = 16;
    if (tables.size() > mostWrappedTables)
        return {guessedTable(name, path, "/*", root)};
    if (hasSettings)
        tables.emplace_back(guessedTable(name, path, "/*", root)).kind = TableKind::Settings;
    else if (tables.size() == 1)
        tables.front().name = name;
    return tables;
}

} // namespace assay
