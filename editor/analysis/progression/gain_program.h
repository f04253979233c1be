#pragma once

#include "analysis/progression/conversions.h"

#include <chrono>
#include <stop_token>

namespace assay::progression {

/// When a search must end, finished or not.
struct Patience {
    std::stop_token stop;
    std::chrono::steady_clock::time_point deadline;
    bool hasRunOut = false; ///< Set by the solver, also when it fails.
};

struct Run {
    const Conversion* conversion;
    double times;
};

struct StockRange {
    std::size_t first;
    std::size_t end;
};

/// Runs of the conversions after which no stock is lower and a wanted one is higher, by linear programming. Empty if
/// there are none, or if patience has run out.
std::vector<Run> gainfulRuns(const ConversionSet& conversions, StockRange wanted, Patience& patience);

} // namespace assay::progression
