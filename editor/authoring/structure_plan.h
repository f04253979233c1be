#pragma once

// What changes to columns and to tables have in common.

#include "authoring/preview.h"
#include "authoring/text_draft.h"
#include "authoring/workspace.h"

namespace assay {

struct StructurePlan {
    Change change;
    std::vector<CellChange> preview;
    std::vector<std::string> notes; ///< What the user should know before agreeing.
};

/// Why the table cannot be changed at all: its rows are not all known, or a mod patches them.
std::optional<Failure> whyTableIsLocked(const Workspace& workspace, TableIndex table);

/// Whether the code of the project's game reads the table or, given one, that field of it.
bool isReadByGame(const Workspace& workspace, const std::string& table, const JsonPath& field = {});

/// Whether the project file names tables or a game. If it does not, the tables follow from the files.
bool declaresTables(const Snapshot& snapshot);

/// Writes a table that was only found by its shape into the project file, so that settings can name it.
void declareTable(TextDraft& draft, const Snapshot& snapshot, const TableSpec& table);

/// The files whose text holds the name as a word and that may be code: scripts, and formulas in the project file.
std::vector<std::string> notesOnMentionsInCode(const Snapshot& snapshot, const std::string& name);

/// The draft as a plan, unless it has failed or would break the project file, a schema or another table. Errors that
/// it would cause in the data are noted.
Result<StructurePlan> finishPlan(const Workspace& workspace, const TextDraft& draft, StructurePlan plan,
                                 const std::string& changedTable);

} // namespace assay
