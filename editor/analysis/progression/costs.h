#pragma once

#include "analysis/progression/reach.h"

#include <stop_token>

namespace assay::progression {

/// What one of an item takes by its cheapest way. The inputs of a way are charged in full to each thing that it makes.
struct Cost {
    double raw = 0;  ///< In the raw items' values or, if the project has none, their number.
    double time = 0; ///< Of every recipe on the way, one after another.
    WayId way = 0;
    bool restsOnLoop = false; ///< A way that closes a gainful loop lies behind it.
};

/// By item; nothing for one that no possible way makes. The ways in `loopClosers` would make things ever cheaper, so
/// they, and whatever is made from what they make, only give a cost to an item that has none yet.
std::vector<std::optional<Cost>> cheapestCosts(const Graph& graph, const Reach& reach,
                                               std::span<const WayId> loopClosers, const std::stop_token& stop);

} // namespace assay::progression
