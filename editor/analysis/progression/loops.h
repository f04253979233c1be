#pragma once

#include "analysis/progression/graph.h"

#include <stop_token>

namespace assay::progression {

/// Recipes that together give back all that they take, and more. None of them can be spared.
struct Loop {
    struct Part {
        WayId way;
        double times; ///< In one round: whole numbers, where small ones will do.
    };

    std::vector<Part> parts;
    std::vector<Portion> gains; ///< Of one round.
    WayId culprit = 0;          ///< The part that looks most like the mistake.
    Origin cell;                ///< Of the culprit's output, or of the price that it fetches.
};

struct Loops {
    std::vector<Loop> found;
    std::vector<WayId> closers; ///< Without these ways there would be no loop.
    bool isComplete = true;     ///< False if the search stopped at a limit, so that there may be more.
};

Loops findLoops(const Graph& graph, const std::stop_token& stop);

/// "1 scrap from 1 x cast and 1 x break", with at most `mostParts` of them named.
std::string describe(const Graph& graph, const Loop& loop, std::size_t mostParts);

} // namespace assay::progression
