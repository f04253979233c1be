#include "authoring/table_formula.h"

#include "authoring/columns.h"

namespace assay {

Result<TableFormula> TableFormula::compile(const CheckedProject& project, TableIndex table, std::string_view formula)
{
    std::vector<std::string> names{"id", "value"};
    const Columns columns(project, table);
    for (const std::vector<JsonPath>* paths : {&columns.paths(), &project.snapshot().table(table).spec().keys}) {
        for (const JsonPath& path : *paths) {
            if (!path.empty())
                names.push_back(path.front());
        }
    }
    auto compiled = RowFormula::compile(formula, names);
    if (!compiled)
        return compiled.failure();
    return TableFormula(TableCells(project, table), std::move(*compiled));
}

Result<std::string> TableFormula::evaluate(RowIndex row, const std::optional<JsonPath>& field) const
{
    std::vector<JsonValue> values;
    DocumentPtr id;
    for (const std::string& name : m_formula.usedNames()) {
        JsonValue value = m_cells.applying(row, name == "value" && field ? *field : JsonPath{name});
        if (!value && name == "id") {
            id = Document::read(jsonString(m_cells.table().id(row)));
            value = id->root();
        }
        values.push_back(value);
    }
    return m_formula.evaluate(values);
}

} // namespace assay
