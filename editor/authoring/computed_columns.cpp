#include "authoring/computed_columns.h"

#include "authoring/table_formula.h"
#include "authoring/text_draft.h"
#include "base/text.h"
#include "project/address.h"
#include "project/setting_reader.h"

#include <fmt/format.h>

namespace assay {
namespace {

JsonValue computedSettings(const Snapshot& snapshot)
{
    const auto file = snapshot.findFile(projectFileName);
    return file ? snapshot.file(*file).usableRoot().member("computed") : JsonValue();
}

/// A row may simply lack a field, so only a formula that fails for all of them is at fault.
std::optional<Failure> whyUnworkable(const CheckedProject& project, TableIndex table, const std::string& formula)
{
    constexpr RowIndex mostTried = 200;
    const auto compiled = TableFormula::compile(project, table, formula);
    if (!compiled)
        return compiled.failure();
    const RowIndex rowCount = project.snapshot().table(table).rowCount();
    for (RowIndex row = 0; row < std::min(rowCount, mostTried); ++row) {
        if (compiled->evaluate(row))
            return std::nullopt;
    }
    return rowCount == 0 ? std::nullopt : std::optional(compiled->evaluate(0).failure());
}

} // namespace

std::vector<ComputedColumn> computedColumns(const Snapshot& snapshot, std::string_view table)
{
    std::vector<ComputedColumn> columns;
    for (const JsonValue column : computedSettings(snapshot).member(table).children()) {
        if (column.isString() && column.hasKey() && !isNoteKey(column.key()))
            columns.push_back({column.key(), column.string()});
    }
    return columns;
}

Result<Change> planComputedColumn(const Snapshot& written, const std::string& table, const ComputedColumn& column,
                                  const std::string& oldName)
{
    if (column.name.empty() || isNoteKey(column.name))
        return Failure{"give the column a name"};
    if (column.name != oldName && computedSettings(written).member(table).member(column.name))
        return Failure{fmt::format("{} already has a computed column {}", table, quote(column.name))};
    TextDraft draft(written);
    if (!oldName.empty())
        draft.renameKey(projectFileName, {"computed", table, oldName}, column.name);
    draft.set(projectFileName, {"computed", table, column.name}, jsonString(column.formula));
    return draft.change();
}

Result<Change> planRemoveComputedColumn(const Snapshot& written, const std::string& table, const std::string& name)
{
    JsonPath path{"computed", table, name};
    const JsonValue all = computedSettings(written);
    if (all.member(table).childCount() == 1)
        path.resize(all.childCount() == 1 ? 1 : 2);
    TextDraft draft(written);
    draft.remove(projectFileName, path);
    return draft.change();
}

Diagnostics checkComputedColumns(const CheckedProject& project)
{
    Diagnostics problems;
    const Snapshot& snapshot = project.snapshot();
    if (!computedSettings(snapshot))
        return problems;
    SettingReader in(*snapshot.file(*snapshot.findFile(projectFileName)).document, problems);
    for (const JsonValue columns : in.members(computedSettings(snapshot))) {
        const auto table = parseTableName(snapshot, escapeStep(columns.key()));
        if (!table) {
            problems.push_back({Code::Formula, Severity::Warning, in.locate(columns), {}, table.error()});
            continue;
        }
        for (const JsonValue column : in.members(columns)) {
            const std::string formula = in.text(column);
            if (const auto failure = column.isString() ? whyUnworkable(project, *table, formula) : std::nullopt) {
                problems.push_back({Code::Formula, Severity::Warning, in.locate(column), escapeStep(columns.key()),
                                    fmt::format("the computed column {}: {}", quote(column.key()), failure->message)});
            }
        }
    }
    return problems;
}

} // namespace assay
