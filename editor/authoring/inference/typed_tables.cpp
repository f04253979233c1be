#include "authoring/inference/typed_tables.h"

#include "authoring/inference/field_shares.h"
#include "authoring/inference/file_tables.h"
#include "authoring/inference/keys.h"
#include "authoring/inference/words.h"
#include "base/text.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace assay::inference {
namespace {

/// Rows less alike than this are of different kinds.
constexpr double leastLikenessOfKind = 0.4;

struct Kind {
    TableGuess table;
    FieldShares fields;
    boost::unordered_flat_set<std::string> ids;
};

/// The string fields that nearly every row of a file has, with the files of which that holds.
std::map<std::string, std::vector<const ProjectFile*>> commonStringFields(std::span<const ProjectFile* const> files)
{
    std::map<std::string, std::vector<const ProjectFile*>> filesByField;
    for (const ProjectFile* file : files) {
        const JsonValue root = file->usableRoot();
        std::map<std::string, std::size_t> counts;
        std::size_t rowCount = 0;
        for (const JsonValue row : root.isArray() ? root.children() : JsonChildren()) {
            ++rowCount;
            for (const JsonValue field : row.children()) {
                if (field.isString() && field.hasKey())
                    ++counts[field.key()];
            }
        }
        for (const auto& [field, count] : counts) {
            if (count * 2 >= rowCount && !field.starts_with('/') && !field.empty())
                filesByField[field].push_back(file);
        }
    }
    return filesByField;
}

/// The largest first. None if there are too many for types.
std::vector<Kind> kindsBy(const std::string& field, std::span<const ProjectFile* const> files)
{
    constexpr std::size_t mostTypes = 300;
    std::map<std::string, Kind> byType;
    for (const ProjectFile* file : files) {
        for (const GuessedRow& row : rowsIn(file->usableRoot(), *file)) {
            if (const JsonValue type = row.value.member(field); type.isString() || !type)
                byType[type ? type.string() : ""].table.rows.push_back(row);
        }
        if (byType.size() > mostTypes)
            return {};
    }
    std::vector<Kind> kinds;
    for (auto& [type, kind] : byType) {
        kind.table.typeField = field;
        if (kind.table.rows.front().value.member(field))
            kind.table.types = {type};
        kind.fields = FieldShares(kind.table.rows, field);
        kinds.push_back(std::move(kind));
    }
    std::ranges::stable_sort(kinds, std::greater(), [](const Kind& kind) { return kind.table.rows.size(); });
    return kinds;
}

/// A column such as "rarity" also has few values, but does not decide which other fields a row has.
bool decidesFields(std::span<const Kind> kinds, std::size_t fileCount)
{
    constexpr std::size_t fewestRows = 3;
    std::size_t rowCount = 0;
    std::size_t spreadRows = 0;
    std::size_t unlikeRows = 0;
    for (const Kind& kind : kinds) {
        const auto& rows = kind.table.rows;
        rowCount += rows.size();
        spreadRows += rows.front().file != rows.back().file || fileCount == 1 ? rows.size() : 0;
        if (rows.size() >= fewestRows && kind.fields.likeness(kinds.front().fields) < leastLikenessOfKind / 2)
            unlikeRows += rows.size();
    }
    return kinds.size() * 2 < rowCount && spreadRows * 2 >= rowCount && unlikeRows * 20 >= rowCount;
}

/// Whether a row of `kind` inherits from one of `other`.
bool buildsOn(const Kind& kind, const Kind& other)
{
    return std::ranges::any_of(kind.table.rows, [&](const GuessedRow& row) {
        return std::ranges::any_of(row.value.children(), [&](JsonValue field) {
            return field.isString() && other.ids.contains(field.string()) && isInheritanceName(field.key());
        });
    });
}

bool canJoin(const Kind& kind, const Kind& other)
{
    if (kind.table.keys.empty() || other.table.keys.empty() || kind.table.keys[0] != other.table.keys[0] ||
        kind.table.types.empty() || other.table.types.empty())
        return false;
    const auto shared = std::ranges::count_if(kind.ids, [&](const std::string& id) { return other.ids.contains(id); });
    return shared * 50 <= std::ssize(kind.ids) &&
           (kind.fields.likeness(other.fields) >= leastLikenessOfKind || buildsOn(kind, other));
}

std::vector<Kind> joinedKinds(std::vector<Kind> kinds)
{
    std::vector<Kind> joined;
    for (Kind& kind : kinds) {
        kind.table.keys = guessKeys(kind.table.rows);
        for (const GuessedRow& row : kind.table.rows)
            kind.ids.insert(kind.table.idOf(row));
        kind.ids.erase("");
        const auto home = std::ranges::find_if(joined, [&](const Kind& other) { return canJoin(kind, other); });
        if (home == joined.end()) {
            joined.push_back(std::move(kind));
            continue;
        }
        home->fields.add(kind.fields, kind.fields.rowCount());
        home->ids.insert(kind.ids.begin(), kind.ids.end());
        home->table.types.push_back(kind.table.types.front());
        std::ranges::copy(kind.table.rows, std::back_inserter(home->table.rows));
    }
    return joined;
}

/// A table of several types is called after the folder or file that holds most of it.
std::string nameOfKind(const TableGuess& table, std::size_t depth)
{
    if (table.types.size() < 2)
        return table.types.empty() ? "untyped" : table.types.front();
    std::map<std::string, std::size_t> counts;
    for (const GuessedRow& row : table.rows)
        ++counts[namesOf(*row.file).at(depth)];
    const auto& [place, count] = *std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
    return count * 2 > table.rows.size() && !isBlandName(place) ? place : table.types.front();
}

} // namespace

std::vector<TableGuess> takeTypedTables(const JsonPath& folder, std::vector<const ProjectFile*>& files)
{
    std::vector<TableGuess> tables;
    for (const auto& [field, typed] : commonStringFields(files)) {
        const Words words = wordsOf(field);
        const bool isCalledType =
            words.size() == 1 && isOneOf(words[0], {"type", "kind", "class", "typ", "tipo", "тип"});
        // Without the word, only a field of nearly every file will do, and one file alone proves too little.
        if (typed.size() * 10 < files.size() * (isCalledType ? 5 : 9) || (typed.size() < 3 && !isCalledType))
            continue;
        std::vector<Kind> kinds = kindsBy(field, typed);
        if (kinds.empty() || !decidesFields(kinds, typed.size()))
            continue;
        kinds = joinedKinds(std::move(kinds));
        if (kinds.size() < 2 || (!tables.empty() && !isCalledType))
            continue;
        tables.clear();
        for (Kind& kind : kinds) {
            TableGuess& table = tables.emplace_back(std::move(kind.table));
            table.origin = folder + nameOfKind(table, folder.size());
            table.patterns = {"/*"};
            table.keys = guessKeys(table.rows);
        }
    }

    std::set<const ProjectFile*> taken;
    for (const TableGuess& table : tables)
        std::ranges::transform(table.rows, std::inserter(taken, taken.end()), &GuessedRow::file);
    const auto isAccountedFor = [&](const ProjectFile* file) {
        return !tables.empty() && (taken.contains(file) || !file->usableRoot().hasChildren());
    };
    // Rows of a type may come to be in any of the files. A pattern would take in untyped rows of other files, though.
    std::vector<std::string> paths;
    for (const ProjectFile* file : files) {
        if (isAccountedFor(file))
            paths.push_back(file->path);
    }
    const bool needsList =
        paths.size() == 1 || std::ranges::any_of(files, [&](const ProjectFile* file) {
            return !isAccountedFor(file) && std::ranges::any_of(file->usableRoot().children(), &JsonValue::isObject);
        });
    for (TableGuess& table : tables)
        table.files = needsList || table.types.empty() ? paths : std::vector{globIn(folder, "**/*.json")};
    std::erase_if(files, isAccountedFor);
    return tables;
}

} // namespace assay::inference
