#pragma once

#include "ui/grid/grid_view.h"

class QToolBar;

namespace assay::ui {

/// Gives the grid its shortcuts and context menu, and puts the most used on the toolbar.
void addGridActions(Session& session, GridView& view, QToolBar& bar);

} // namespace assay::ui
