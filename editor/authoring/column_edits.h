#pragma once

// Changes to a column, each made in the rows, the schema and the project file together. A column is a path from the
// row, so it may be a nested field.

#include "authoring/column_type.h"
#include "authoring/computed_columns.h"
#include "authoring/structure_plan.h"

namespace assay {

struct ColumnKind {
    ColumnType type = ColumnType::Text;
    std::string target; ///< The table that a reference names rows of.
};

/// `value` is typed text for every row. Without it the rows stay as they are if a schema can record the column, and
/// get a blank otherwise.
Result<StructurePlan> planAddColumn(const Workspace& workspace, TableIndex table, const std::string& name,
                                    const ColumnKind& kind, const std::string& value = {});

/// Adds a computed column, or changes the one called `oldName`. The preview has its values in the first rows.
Result<StructurePlan> planFormulaColumn(const Workspace& workspace, TableIndex index, const ComputedColumn& column,
                                        const std::string& oldName);

// These refuse a field that the game's code reads.

Result<StructurePlan> planRenameColumn(const Workspace& workspace, TableIndex table, const JsonPath& field,
                                       const std::string& newName);
/// Refuses if a value would lose something.
Result<StructurePlan> planRetypeColumn(const Workspace& workspace, TableIndex table, const JsonPath& field,
                                       const ColumnKind& kind);
Result<StructurePlan> planDeleteColumn(const Workspace& workspace, TableIndex table, const JsonPath& field);

} // namespace assay
