#pragma once

#include "analysis/progression/graph.h"
#include "content/economy_content.h"

namespace assay::progression {

/// Adds what only Bellhold's rules say: tool tiers, the way down through the layers, drops, discoveries, bells, trades,
/// and the astrolabe's activations, the last of which is the goal. `economy` is that of the graph's snapshot.
void addBellhold(Graph& graph, const EconomyContent& economy);

} // namespace assay::progression
