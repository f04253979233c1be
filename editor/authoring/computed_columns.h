#pragma once

#include "check/checked_project.h"

namespace assay {

/// A formula that the project file keeps for a table, and that the grid shows as a column.
struct ComputedColumn {
    std::string name;
    std::string formula;
};

/// In the order of the project file.
std::vector<ComputedColumn> computedColumns(const Snapshot& snapshot, std::string_view table);

/// Adds the column, or changes the one called `oldName`. `written` has no mods applied.
Result<Change> planComputedColumn(const Snapshot& written, const std::string& table, const ComputedColumn& column,
                                  const std::string& oldName = {});
Result<Change> planRemoveComputedColumn(const Snapshot& written, const std::string& table, const std::string& name);

/// Reports the entries that name no table, and the formulas that cannot be worked out for any of the first rows.
Diagnostics checkComputedColumns(const CheckedProject& project);

} // namespace assay
