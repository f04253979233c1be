#pragma once

#include "ui/grid/grid_view.h"

#include <QAction>

namespace assay::ui {

/// Add, duplicate and delete, for the current row of a grid. The view owns them and offers them as its context menu.
QList<QAction*> makeRowActions(Session& session, GridView& view);

} // namespace assay::ui
