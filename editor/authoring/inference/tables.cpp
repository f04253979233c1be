#include "authoring/inference/tables.h"

#include "authoring/inference/field_shares.h"
#include "authoring/inference/file_tables.h"
#include "authoring/inference/folder_tables.h"
#include "authoring/inference/keys.h"
#include "authoring/inference/words.h"
#include "base/text.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace assay::inference {
namespace {

/// For each field that holds objects in many of the rows, those objects.
std::map<std::string, std::vector<GuessedRow>> innerRowsOf(const TableGuess& table)
{
    std::map<std::string, std::vector<GuessedRow>> byField;
    std::map<std::string, std::size_t> holders;
    for (const GuessedRow& row : table.rows) {
        for (const JsonValue field : row.value.isObject() ? row.value.children() : JsonChildren()) {
            if (field.hasChildren() && std::ranges::all_of(field.children(), &JsonValue::isObject)) {
                std::ranges::copy(rowsIn(field, *row.file), std::back_inserter(byField[field.key()]));
                ++holders[field.key()];
            }
        }
    }
    std::erase_if(byField, [&](const auto& entry) {
        const std::size_t count = holders[entry.first];
        return count < 2 || count * 2 < table.rows.size() || entry.second.size() * 2 < count * 3 ||
               !isPlainStep(entry.first);
    });
    return byField;
}

/// Rows inside rows are a table if each has an id that is its alone. Entries of a list of loot have ids too, but those
/// of other rows.
void addNestedTables(std::vector<TableGuess>& tables)
{
    boost::unordered_flat_set<std::string> knownIds;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (tables[index].isSettings || !tables[index].typeField.empty() || tables[index].patterns.size() > 1)
            continue;
        for (auto& [field, rows] : innerRowsOf(tables[index])) {
            const TableGuess& outer = tables[index];
            TableGuess inner{.origin = outer.origin + field,
                             .files = outer.files,
                             .patterns = {outer.patterns[0] + '/' + escapeStep(field) + "/*"},
                             .rows = std::move(rows)};
            const bool isList = !inner.rows.front().value.hasKey();
            inner.keys = isList ? guessKeys(inner.rows) : inner.keys;
            if ((isList && (inner.keys.empty() || !isKeyName(inner.keys[0]))) || shareOfOwnIds(inner) < 0.97 ||
                FieldShares(inner.rows).recurrence() < 0.7)
                continue;
            for (const TableGuess& table : knownIds.empty() ? std::span(tables) : std::span<TableGuess>()) {
                for (const GuessedRow& row : table.rows)
                    knownIds.insert(table.idOf(row));
            }
            const auto borrowed =
                std::ranges::count_if(inner.rows, [&](auto& row) { return knownIds.contains(inner.idOf(row)); });
            if (borrowed * 2 >= std::ssize(inner.rows) && FieldShares(inner.rows).fieldsPerRow() <= 4)
                continue;
            // In techs.json, it is the rows under "techs" that are the techs.
            if (wordsOf(field) == wordsOf(outer.origin.back()))
                tables[index].origin.back() += "_groups";
            tables[index].nested.insert(field);
            tables.push_back(std::move(inner));
        }
    }
}

/// The last `count` steps that say something.
std::string nameFrom(const JsonPath& origin, std::size_t count)
{
    const auto isMute = [](const std::string& step) { return isBlandName(step) && !wordsOf(step).empty(); };
    std::string name;
    for (auto step = origin.rbegin(); step != origin.rend() && count > 0; ++step) {
        if (!isMute(*step)) {
            name.insert(0, name.empty() ? *step : *step + '.');
            --count;
        }
    }
    name = name.empty() ? origin.back() : name;
    // A table's name stands in addresses, and in the name of its schema's file.
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view("/\\:*?\"<>|\t\n").find(letter) != std::string_view::npos; },
        '_');
    return name.empty() || isNoteKey(name) ? "rows" : name;
}

/// Each gets the shortest name that no other table could have.
void nameTables(std::vector<TableGuess>& tables)
{
    constexpr std::size_t mostSteps = 12;
    std::set<std::string> taken;
    for (std::size_t steps = 1; steps <= mostSteps; ++steps) {
        std::map<std::string, std::vector<TableGuess*>> claims;
        for (TableGuess& table : tables) {
            if (table.name.empty())
                claims[nameFrom(table.origin, steps)].push_back(&table);
        }
        for (const auto& [name, claimants] : claims) {
            // Of tables that claim one name, one that has no longer name to take keeps it.
            const auto hasNoOther = [&](const TableGuess* table) { return nameFrom(table->origin, steps + 1) == name; };
            for (TableGuess* table : claimants) {
                if ((claimants.size() > 1 || taken.contains(name)) && steps < mostSteps && !hasNoOther(table))
                    continue;
                table->name = name;
                for (int number = 2; !taken.insert(table->name).second; ++number)
                    table->name = name + '_' + std::to_string(number);
            }
        }
    }
}

} // namespace

std::vector<TableGuess> guessAllTables(std::vector<const ProjectFile*> files)
{
    std::vector<TableGuess> tables = tablesInFolder(std::move(files));
    addNestedTables(tables);
    nameTables(tables);
    std::ranges::stable_sort(tables, {}, [](const TableGuess& table) { return asciiLower(table.name); });
    return tables;
}

} // namespace assay::inference
