#pragma once

#include "analysis/progression/neighbourhood.h"
#include "ui/graph/graph_canvas.h"
#include "ui/session/shown_project.h"

namespace assay::ui {

/// An item's neighbourhood as nodes and edges, with the problems that `project` has at their cells.
GraphDrawing drawingOf(const progression::Progression& result, const progression::Surroundings& wanted,
                       const ShownProject& project);

/// The item's step, cost and time, in a sentence.
QString summaryOfItem(const progression::Progression& result, progression::ItemId item);

} // namespace assay::ui
