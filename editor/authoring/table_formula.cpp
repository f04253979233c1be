#include "authoring/table_formula.h"

#include "authoring/columns.h"
#include "authoring/computed_columns.h"
#include "base/text.h"

#include <algorithm>

namespace assay {

/// One table as formulas see it.
class TableFormula::Rows final : public FormulaRows {
public:
    Rows(Scope& scope, const CheckedProject& project, TableIndex table)
        : m_scope(scope), m_project(project), m_table(table), m_cells(project, table),
          m_computed(computedColumns(project.snapshot(), m_cells.table().name()))
    {
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const override
    {
        return m_cells.table().find(id);
    }

    [[nodiscard]] Result<FormulaValue> field(std::size_t row, const std::string& name) const override
    {
        const auto index = static_cast<RowIndex>(row);
        const JsonValue value = m_cells.applying(index, {name});
        if (value)
            return valueOf(index, {name}, value);
        if (const auto column = std::ranges::find(m_computed, name, &ComputedColumn::name); column != m_computed.end())
            return computed(index, *column);
        return name == "id" ? FormulaValue::fromText(jsonString(m_cells.table().id(index))) : FormulaValue();
    }

    [[nodiscard]] Result<RowFormula> compile(std::string_view formula) const
    {
        std::vector<std::string> names = ownNames();
        for (const TableSpec& table : m_project.snapshot().spec().tables)
            names.push_back(table.name);
        return RowFormula::compile(formula, names);
    }

    [[nodiscard]] Result<std::string> evaluate(const RowFormula& formula, RowIndex row,
                                               const std::optional<JsonPath>& cell) const;

private:
    [[nodiscard]] const std::vector<std::string>& ownNames() const
    {
        if (!m_ownNames.empty())
            return m_ownNames;
        m_ownNames = {"id", "value"};
        const Columns columns(m_project, m_table);
        for (const std::vector<JsonPath>* paths : {&columns.paths(), &m_cells.table().spec().keys}) {
            for (const JsonPath& path : *paths) {
                if (!path.empty())
                    m_ownNames.push_back(path.front());
            }
        }
        std::ranges::transform(m_computed, std::back_inserter(m_ownNames), &ComputedColumn::name);
        return m_ownNames;
    }

    [[nodiscard]] FormulaValue valueOf(RowIndex row, const JsonPath& path, JsonValue value) const
    {
        return {.json = value, .schema = value.isContainer() ? m_cells.schemaAt(row, path) : SchemaView()};
    }

    [[nodiscard]] Result<FormulaValue> computed(RowIndex row, const ComputedColumn& column) const;

    Scope& m_scope;
    const CheckedProject& m_project;
    TableIndex m_table;
    TableCells m_cells;
    std::vector<ComputedColumn> m_computed;
    mutable std::vector<std::string> m_ownNames;
    mutable std::map<std::string, Result<RowFormula>> m_compiled;
};

/// The tables that one formula has reached.
class TableFormula::Scope {
public:
    explicit Scope(const CheckedProject& project) : m_project(project) {}

    const Rows& rowsOf(TableIndex table) { return m_tables.try_emplace(table, *this, m_project, table).first->second; }

    /// The computed cells that are being worked out, the outermost first.
    std::vector<std::pair<const ComputedColumn*, RowIndex>> pending;

private:
    const CheckedProject& m_project;
    std::map<TableIndex, Rows> m_tables;
};

Result<std::string> TableFormula::Rows::evaluate(const RowFormula& formula, RowIndex row,
                                                 const std::optional<JsonPath>& cell) const
{
    std::vector<FormulaValue> values;
    for (const std::string& name : formula.usedNames()) {
        if (name == "value" && cell) {
            values.push_back(valueOf(row, *cell, m_cells.applying(row, *cell)));
        } else if (std::ranges::find(ownNames(), name) == ownNames().end()) {
            values.push_back({.rows = &m_scope.rowsOf(*m_project.snapshot().findTable(name))});
        } else if (auto value = field(row, name)) {
            values.push_back(std::move(*value));
        } else {
            return value.failure();
        }
    }
    return formula.evaluate(values);
}

Result<FormulaValue> TableFormula::Rows::computed(RowIndex row, const ComputedColumn& column) const
{
    constexpr std::size_t longestChain = 16;
    if (std::ranges::count(m_scope.pending, std::pair(&column, row)) > 0)
        return Failure{quote(column.name) + " depends on itself"};
    if (m_scope.pending.size() == longestChain)
        return Failure{"more than 16 computed cells depend on each other in a chain"};
    if (!m_compiled.contains(column.name))
        m_compiled.emplace(column.name, compile(column.formula));
    const Result<RowFormula>& formula = m_compiled.at(column.name);
    if (!formula)
        return formula.failure();
    m_scope.pending.emplace_back(&column, row);
    const auto json = evaluate(*formula, row, std::nullopt);
    m_scope.pending.pop_back();
    return json ? Result(FormulaValue::fromText(*json)) : json.failure();
}

Result<TableFormula> TableFormula::compile(const CheckedProject& project, TableIndex table, std::string_view formula)
{
    TableFormula compiled;
    compiled.m_scope = std::make_shared<Scope>(project);
    compiled.m_rows = &compiled.m_scope->rowsOf(table);
    auto function = compiled.m_rows->compile(formula);
    if (!function)
        return function.failure();
    compiled.m_formula = std::move(*function);
    return compiled;
}

Result<std::string> TableFormula::evaluate(RowIndex row, const std::optional<JsonPath>& field) const
{
    return m_rows->evaluate(m_formula, row, field);
}

} // namespace assay
