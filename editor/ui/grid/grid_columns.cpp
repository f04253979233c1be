#include "ui/grid/grid_columns.h"

#include "authoring/computed_columns.h"
#include "authoring/field_parts.h"
#include "authoring/table_formula.h"
#include "ui/text.h"

#include <algorithm>

namespace assay::ui {
namespace {

DerivedColumn derivedFrom(const ComputedColumn& column, TableIndex table)
{
    // Compiled when it is first shown, which a column that is scrolled away may never be.
    const auto compiled = std::make_shared<std::optional<Result<TableFormula>>>();
    const auto jsonAt = [compiled, table, formula = column.formula](const ShownProject& project, RowIndex row) {
        if (!*compiled)
            *compiled = TableFormula::compile(project.checked(), table, formula);
        const Result<TableFormula>& ready = **compiled;
        return ready ? ready->evaluate(row) : ready.failure();
    };
    return {column.name, qt(column.name), "= " + qt(column.formula), jsonAt, true};
}

} // namespace

GridColumns::GridColumns(ShownProjectPtr project, TableIndex table)
    : m_project(std::move(project)), m_table(table), m_fields(m_project->checked(), table)
{
    arrange();
}

void GridColumns::follow(ShownProjectPtr project)
{
    const ShownProjectPtr before = std::exchange(m_project, std::move(project));
    const Table& now = m_project->table(m_table);
    const auto touched = rowsTouched(before->table(m_table), now);
    // One edited row can only add to the columns. Clearing the last value of one must not move the rest.
    if (touched && touched->second - touched->first <= 1 && now.rowCount() > 1 &&
        m_project->checked().hasSameSchemasAs(before->checked()))
        m_fields.addFieldsOf(now, touched->first, touched->second);
    else
        m_fields = Columns(m_project->checked(), m_table);
    arrange();
}

void GridColumns::setKept(const JsonPath& field, bool isKept)
{
    const std::vector<JsonPath>& paths = m_fields.paths();
    if (!isKept) {
        m_kept.erase(field);
        m_fields = Columns(m_project->checked(), m_table);
    } else if (field.size() == 1) {
        m_kept.try_emplace(field, std::ranges::find(paths, field) - paths.begin());
    }
    arrange();
}

void GridColumns::setSplitFields(std::set<JsonPath> fields)
{
    m_split = std::move(fields);
    arrange();
}

void GridColumns::setExtra(std::vector<DerivedColumn> columns)
{
    m_extra = std::move(columns);
    arrange();
}

std::vector<std::string> GridColumns::partsOf(const JsonPath& field) const
{
    return assay::partsOf(m_project->checked().rowSchema(m_table).descend(field), m_project->table(m_table), field);
}

void GridColumns::addField(const JsonPath& field)
{
    const std::vector<std::string> parts = m_split.contains(field) ? partsOf(field) : std::vector<std::string>();
    if (parts.empty())
        m_all.push_back({field});
    for (const std::string& part : parts)
        addField(field + part);
}

void GridColumns::arrange()
{
    std::vector<JsonPath> fields = m_fields.paths();
    for (const auto& [field, place] : m_kept) {
        if (std::ranges::find(fields, field) == fields.end())
            fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(std::min(place, fields.size())), field);
    }
    m_all.clear();
    for (const JsonPath& field : fields)
        addField(field);
    for (const ComputedColumn& column : computedColumns(m_project->snapshot(), m_project->table(m_table).name()))
        m_all.push_back({{}, derivedFrom(column, m_table)});
    for (const DerivedColumn& column : m_extra)
        m_all.push_back({{}, column});
}

std::optional<std::pair<RowIndex, RowIndex>> rowsTouched(const Table& before, const Table& now)
{
    std::optional<std::pair<RowIndex, RowIndex>> rows;
    if (before.rowCount() != now.rowCount())
        return std::nullopt;
    for (const TablePart& part : now.parts()) {
        const TablePart* old = before.partIn(part.file);
        if (old && old->document == part.document)
            continue;
        const auto touched =
            old && old->document && part.document ? part.document->touchedSince(*old->document) : std::nullopt;
        if (rows || !touched)
            return std::nullopt;
        rows = now.rowsOverlapping(part, touched->after);
    }
    return rows.value_or(std::pair<RowIndex, RowIndex>());
}

} // namespace assay::ui
