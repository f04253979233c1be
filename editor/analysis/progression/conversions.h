#pragma once

// Recipes as the columns of a linear program.

#include "analysis/progression/graph.h"

namespace assay::progression {

/// What one run of a way does to the stocks. A choice among inputs is a stock of its own, numbered after the items,
/// which a further conversion of that way fills from each option.
struct Conversion {
    struct Change {
        std::uint32_t stock;
        double amount;
    };

    WayId way = 0;
    bool isChoice = false;
    std::vector<Change> changes; ///< Net, and none of them zero.
};

using ConversionSet = std::vector<const Conversion*>;

/// Of every recipe that can be run again and again, and whose amounts are all known.
std::vector<Conversion> conversionsOf(const Graph& graph);

/// The groups that could keep themselves going: each member takes only what the group makes, and all lie on cycles
/// with each other. A gainful loop with no recipe to spare lies within one group.
std::vector<ConversionSet> closedGroupsOf(ConversionSet conversions);

} // namespace assay::progression
