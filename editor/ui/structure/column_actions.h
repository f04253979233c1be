#pragma once

// Gestures that change a grid's current column in the project's files.

#include "ui/grid/grid_view.h"

namespace assay::ui {

void addColumn(Session& session, GridView& view);
void addComputedColumn(Session& session, GridView& view);
/// For a computed column, this and `retypeColumn` edit its name and formula.
void renameColumn(Session& session, GridView& view);
void retypeColumn(Session& session, GridView& view);
void deleteColumn(Session& session, GridView& view);

} // namespace assay::ui
