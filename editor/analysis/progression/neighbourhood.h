#pragma once

#include "analysis/progression/progression.h"

#include <set>

namespace assay::progression {

/// A part of the graph that is small enough to draw.
struct Neighbourhood {
    struct Link {
        enum Kind : std::uint8_t { Input, Gate, Output };

        ItemId item;
        WayId way;
        Kind kind;
        double amount;
        bool isOneOfSeveral = false;
    };

    std::set<ItemId> items;
    std::set<WayId> ways;
    std::vector<Link> links;
    // For want of room.
    std::map<ItemId, std::size_t> makersLeftOut;
    std::map<ItemId, std::size_t> usersLeftOut;
};

struct Surroundings {
    ItemId centre = 0;
    int stepsBefore = 2;
    int stepsAfter = 1;
    std::map<ItemId, int> widenings; ///< How often the user has asked for more of an item's ways.
};

/// What leads to an item and what it leads to, the cheapest ways first. Gates are followed only while they are locked.
Neighbourhood neighbourhoodOf(const Progression& progression, const Surroundings& wanted);
Neighbourhood wholeOf(const Graph& graph);

/// In Graphviz's language.
std::string toDot(const Progression& progression, const Neighbourhood& part);

} // namespace assay::progression
