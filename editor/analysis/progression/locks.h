#pragma once

#include "analysis/progression/reach.h"

namespace assay::progression {

/// One `unreachable` finding for each root cause: an item that nothing gives, or items that wait for each other. What
/// merely lies behind one is counted in its message. Those that keep the goal out of reach are errors.
Diagnostics findLocks(const Graph& graph, const Reach& reach);

/// For a project that does not say what is given: the items that must be raw if every recipe is to be possible.
std::vector<ItemId> presumedRaw(const Graph& graph);

} // namespace assay::progression
