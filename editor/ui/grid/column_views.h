#pragma once

// Other ways to look at a grid's current column. None changes a file.

#include "ui/grid/grid_view.h"

namespace assay::ui {

/// Shows each field of the column's lists or maps as a column of its own.
void splitColumn(Session& session, GridView& view);
void joinColumns(Session& session, GridView& view);
void plotColumn(Session& session, GridView& view);

} // namespace assay::ui
