#pragma once

#include "analysis/progression/costs.h"
#include "analysis/progression/loops.h"
#include "authoring/project_state.h"

namespace assay::progression {

/// All that the analysis says of one state of a project. It owns what it points into.
struct Progression {
    Graph graph;
    std::vector<std::optional<int>> steps;  ///< By item; nothing if it can never be had.
    std::vector<std::optional<Cost>> costs; ///< By item.
    std::vector<bool> isPossible;           ///< By way.
    std::vector<ItemId> unmade;             ///< No recipe, source or start gives them.
    std::vector<ItemId> unused;             ///< No recipe needs them.
    Loops loops;
    Diagnostics findings; ///< In the order of files and lines, less what the project ignores.
};

/// Fails if the project declares no recipes, or if errors in it would make the answers wrong. Safe on any thread.
Result<Progression> analyze(const ProjectState& state, const std::stop_token& stop = {});

/// The state's own diagnostics together with the findings, for whoever reports problems. Nothing that decides whether
/// an edit or a game may go ahead should look at these.
Diagnostics problemsWithProgression(const ProjectState& state);

} // namespace assay::progression
