#pragma once

// What the gestures on a cell mean, the same in the grid and the inspector. Each is one step of the history.

#include "ui/cells/cell_info.h"
#include "ui/session/session.h"

namespace assay::ui {

/// What the cell's editor starts with.
QString textToEdit(const CellInfo& info);

/// Whether the text can go into the cell at all. What merely breaks a rule can, and shows up as a problem.
Result<> checkTypedText(const ShownProject& project, const CellInfo& info, const QString& text);

/// Sets the value or, for a key, renames the member or adds it.
bool typeIntoCell(Session& session, const Cell& cell, const QString& text);
/// The same for a reference to a row that `table` lacks, which is added in the same step.
bool typeAndCreateRow(Session& session, const Cell& cell, const QString& id, TableIndex table);
bool setCell(Session& session, const Cell& cell, const std::string& json);
/// Removes the value, so that the default or the inherited one applies.
bool clearCell(Session& session, const Cell& cell);

} // namespace assay::ui
