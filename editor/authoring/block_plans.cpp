#include "authoring/block_plans.h"

#include "authoring/table_formula.h"
#include "base/text.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <set>

namespace assay {
namespace {

/// The cells of a block that are to keep the value which they show. One that is only inherited has to be written after
/// all if the same gesture changes a row that it comes from.
class KeptCells {
public:
    KeptCells(const TableCells& cells, TableIndex table) : m_cells(cells), m_table(table) {}

    void keep(RowIndex row, const JsonPath& field)
    {
        if (!field.empty() && m_cells.table().parentOf(row) && !m_cells.table().row(row).member(field.front()))
            m_inherited.emplace_back(row, field);
    }

    [[nodiscard]] std::vector<Edit> editsAfter(const std::vector<Edit>& edits) const
    {
        std::set<std::pair<RowIndex, JsonPath>> changed;
        for (const Edit& edit : m_inherited.empty() ? std::span<const Edit>() : edits) {
            if (const auto* set = std::get_if<SetField>(&edit))
                changed.emplace(set->row.row, set->field);
            else if (const auto* removal = std::get_if<RemoveField>(&edit))
                changed.emplace(removal->row.row, removal->field);
        }
        std::vector<Edit> more;
        for (const auto& [row, field] : m_inherited) {
            auto ancestor = m_cells.table().parentOf(row);
            for (int depth = 0; ancestor && depth < maxNesting && !changed.contains({*ancestor, field}); ++depth)
                ancestor = m_cells.table().parentOf(*ancestor);
            if (const JsonValue shown = m_cells.applying(row, field);
                shown && ancestor && changed.contains({*ancestor, field}))
                more.emplace_back(SetField{{m_table, row}, field, strictText(shown)});
        }
        return more;
    }

private:
    const TableCells& m_cells;
    TableIndex m_table;
    std::vector<std::pair<RowIndex, JsonPath>> m_inherited;
};

} // namespace

BlockEdits editsToPaste(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                        std::span<const std::optional<JsonPath>> fields, const Sheet& sheet,
                        const std::function<bool(std::size_t)>& goesOn)
{
    const std::size_t width = std::max<std::size_t>(std::ranges::max(sheet, {}, &SheetRow::size).size(), 1);
    const TableCells cells(project, table);
    KeptCells kept(cells, table);
    const bool hasCommas = hasDecimalCommas(sheet);
    const QRegularExpression groupedNumber(R"(^-?[1-9]\d{0,2}\.\d{3}$)");
    std::vector<Edit> edits;
    for (std::size_t down = 0; down < rows.size() && goesOn(down); ++down) {
        const SheetRow& line = sheet[down % sheet.size()];
        for (std::size_t across = 0; across < fields.size(); ++across) {
            const RowIndex row = rows[down];
            if (!fields[across])
                continue;
            const JsonPath& field = *fields[across];
            const std::string_view text = across % width < line.size() ? std::string_view(line[across % width]) : "";
            // A default that went out with a copy must not come back as a value of the row's own.
            if (text == spreadsheetText(cells.applying(row, field))) {
                kept.keep(row, field);
                continue;
            }
            if (hasCommas && cells.applying(row, field).isNumber() && QString::fromUtf8(text).contains(groupedNumber))
                return Failure{
                    fmt::format("{}: beside decimal commas, {} could have a thousands separator; write it without one",
                                project.snapshot().addressOf({table, row}, field), quote(text))};
            const auto edit = cells.editForPasted(row, field, text);
            if (!edit)
                return Failure{project.snapshot().addressOf({table, row}, field) + ": " + edit.error()};
            if (*edit)
                edits.push_back(**edit);
        }
    }
    std::ranges::move(kept.editsAfter(edits), std::back_inserter(edits));
    return edits;
}

BlockEdits editsToFill(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                       std::span<const JsonPath> fields, RowIndex source)
{
    const TableCells cells(project, table);
    KeptCells kept(cells, table);
    std::vector<Edit> edits;
    for (const JsonPath& field : fields) {
        const JsonValue value = cells.applying(source, field);
        for (const RowIndex row : rows) {
            if (sameValue(value, cells.applying(row, field)))
                kept.keep(row, field);
            else if (value)
                edits.emplace_back(SetField{{table, row}, field, strictText(value)});
            else if (follow(cells.table().row(row), field))
                edits.emplace_back(RemoveField{{table, row}, field});
        }
    }
    std::ranges::move(kept.editsAfter(edits), std::back_inserter(edits));
    return edits;
}

Result<PlannedEdits> planFormula(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                                 std::span<const JsonPath> fields, const std::string& source)
{
    const QString text = QString::fromStdString(source);
    const auto formula = TableFormula::compile(project, table, source);
    if (!formula)
        return formula.failure();
    const TableCells cells(project, table);
    KeptCells kept(cells, table);
    const QRegularExpression valueWord(R"(\bvalue\b)");
    PlannedEdits plan;
    for (const RowIndex row : rows) {
        for (const JsonPath& field : fields) {
            const JsonValue old = cells.applying(row, field);
            // A cell that holds a formula has no one value, so it is written into the new formula.
            const bool wrapsFormula = old.isString() && cells.schemaAt(row, field).annotation("x-formula").isTrue() &&
                                      text.contains(valueWord) && text.trimmed() != "value";
            const auto json =
                wrapsFormula
                    ? jsonString(
                          text.split(valueWord).join('(' + QString::fromStdString(old.string()) + ')').toStdString())
                    : formula->evaluate(row, field);
            if (!json)
                return Failure{project.snapshot().addressOf({table, row}, field) + ": " + json.error()};
            if (*json == "null" || sameValue(old, Document::read(*json)->root()))
                kept.keep(row, field);
            else
                plan.edits.emplace_back(SetField{{table, row}, field, *json});
        }
    }
    std::ranges::move(kept.editsAfter(plan.edits), std::back_inserter(plan.edits));
    for (const Edit& edit : plan.edits)
        plan.preview.push_back(previewOf(project.snapshot(), edit));
    return plan;
}

} // namespace assay
