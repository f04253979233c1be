#pragma once

#include "authoring/cell_text.h"
#include "script/row_formula.h"

namespace assay {

/// A formula over the fields and computed columns of a table's rows, `id`, the project's other tables and, for a bulk
/// edit, a cell's `value`. Fields read as they apply: written, inherited or by default. Valid for as long as the
/// project lives, and only on the thread that compiled it.
class TableFormula {
public:
    static Result<TableFormula> compile(const CheckedProject& project, TableIndex table, std::string_view formula);

    /// The result as JSON text. `value` is what the row has at `field`.
    [[nodiscard]] Result<std::string> evaluate(RowIndex row, const std::optional<JsonPath>& field = std::nullopt) const;

private:
    class Scope;
    class Rows;

    std::shared_ptr<Scope> m_scope;
    const Rows* m_rows = nullptr;
    RowFormula m_formula;
};

} // namespace assay
