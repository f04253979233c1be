#pragma once

#include "ui/grid/grid_view.h"

namespace assay::ui {

/// Asks for a file, and writes the whole table to it, whatever the filter shows.
void exportTable(Session& session, GridView& view);
/// Asks for a file, and shows what it would change before changing it.
void importTable(Session& session, GridView& view);

} // namespace assay::ui
