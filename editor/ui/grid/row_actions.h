#pragma once

// Gestures on a grid's current row, or its selected rows.

#include "ui/grid/grid_view.h"

namespace assay::ui {

void addBlankRow(Session& session, GridView& view);
void duplicateRow(Session& session, GridView& view);
/// Shows every place that would change first.
void renameRow(Session& session, GridView& view);
/// Shows who uses the rows first, if anyone does.
void deleteRows(Session& session, GridView& view);

void moveRowsUp(Session& session, GridView& view);
void moveRowsDown(Session& session, GridView& view);

} // namespace assay::ui
