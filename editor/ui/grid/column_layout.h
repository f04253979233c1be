#pragma once

#include "ui/grid/grid_view.h"

namespace assay::ui {

/// Lets the user hide, move and resize the grid's columns, and keeps that by field name in the user's own settings.
void manageColumns(const Session& session, GridView& view);

} // namespace assay::ui
