#pragma once

#include "authoring/cell_text.h"
#include "script/row_formula.h"

namespace assay {

/// A formula over the fields of a table's rows, `id` and, for a bulk edit, a cell's `value`. Fields read as they apply:
/// written, inherited or by default. Valid for as long as the project lives.
class TableFormula {
public:
    static Result<TableFormula> compile(const CheckedProject& project, TableIndex table, std::string_view formula);

    /// The result as JSON text. `value` is what the row has at `field`.
    [[nodiscard]] Result<std::string> evaluate(RowIndex row, const std::optional<JsonPath>& field = std::nullopt) const;

private:
    TableFormula(TableCells cells, RowFormula formula) : m_cells(std::move(cells)), m_formula(std::move(formula)) {}

    TableCells m_cells;
    RowFormula m_formula;
};

} // namespace assay
