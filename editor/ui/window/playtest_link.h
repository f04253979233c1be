#pragma once

#include "playtest/playtest_panel.h"
#include "ui/grid/grid_view.h"

namespace assay::ui {

/// Keeps the playtest on the session's data, unsaved edits included, and leads from its entities back to their rows.
void linkPlaytest(Session& session, PlaytestPanel& playtest);

/// Gives the grid a "Test this row" action, if the game has a scene for its table.
void offerRowTests(Session& session, PlaytestPanel& playtest, GridView& grid);

} // namespace assay::ui
