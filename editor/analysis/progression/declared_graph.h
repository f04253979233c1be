#pragma once

#include "analysis/progression/graph.h"
#include "authoring/project_state.h"

namespace assay::progression {

/// The graph of what the project file declares, not yet linked. Names that lead to no row are left out of it; those
/// that no reference rule has reported go to `problems`.
Graph declaredGraph(const RecipeBook& book, const ProjectState& state, Diagnostics& problems);

} // namespace assay::progression
