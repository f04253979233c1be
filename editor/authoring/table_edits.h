#pragma once

// Changes to a table, each made in its files, its schema and the project file together.

#include "authoring/structure_plan.h"

namespace assay {

/// An empty table in NAME.json. In a project that declares its tables, it gets an entry and a schema too.
Result<StructurePlan> planAddTable(const Workspace& workspace, const std::string& name);

// These refuse a table that the game's code reads.

/// Its files keep their names, since a game opens them by those.
Result<StructurePlan> planRenameTable(const Workspace& workspace, TableIndex table, const std::string& newName);
/// Between rows in a grid and sections of settings in a form.
Result<StructurePlan> planRetypeTable(const Workspace& workspace, TableIndex table, TableKind kind);
Result<StructurePlan> planDeleteTable(const Workspace& workspace, TableIndex table);

} // namespace assay
