#pragma once

// Gestures on a grid's current column. Those that change files are previewed.

#include "ui/grid/grid_view.h"

namespace assay::ui {

void addColumn(Session& session, GridView& view);
void addComputedColumn(Session& session, GridView& view);
/// For a computed column, this and `retypeColumn` edit its name and formula.
void renameColumn(Session& session, GridView& view);
void retypeColumn(Session& session, GridView& view);
void deleteColumn(Session& session, GridView& view);

/// Shows each field of the column's lists or maps as a column of its own.
void splitColumn(Session& session, GridView& view);
void joinColumns(Session& session, GridView& view);
void plotColumn(Session& session, GridView& view);

} // namespace assay::ui
