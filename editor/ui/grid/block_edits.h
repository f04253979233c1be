#pragma once

// Gestures on the selected rectangle of a grid. Each is one step of the history, and is made whole or not at all.

#include "ui/grid/grid_view.h"

namespace assay::ui {

void copyBlock(Session& session, GridView& view);
/// Pastes from the top left of the selection, and repeats to fill a selection that is a multiple of its size.
void pasteBlock(Session& session, GridView& view);
void clearBlock(Session& session, GridView& view);
/// Copies the selection's first row down it; for a selection of one row, the row above.
void fillDown(Session& session, GridView& view);
void applyFormula(Session& session, GridView& view);

} // namespace assay::ui
