#pragma once

#include "ui/graph/progression_watch.h"

namespace assay::ui {

class GridView;

/// Gives a grid of items their first step, raw cost and craft time as read-only columns, and keeps those up to date.
void addItemColumns(GridView& grid, ProgressionWatch& watch);

} // namespace assay::ui
