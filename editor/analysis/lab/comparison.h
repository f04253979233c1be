#pragma once

#include "analysis/lab/summaries.h"

namespace assay {

enum class Direction : std::uint8_t { Unclear, Higher, Lower };

/// One metric on the seeds that two batches share.
struct MetricDifference {
    MetricSummary before;
    MetricSummary after;
    /// After less before, seed by seed. For a milestone it is over the seeds where both reached it, and there may be
    /// none.
    std::optional<PairedDifference> paired;
    std::optional<PairedDifference> pairedReach; ///< For a milestone: of whether it was reached.
    double pairedMeanBefore = never;             ///< Over the same seeds as `paired`.
    Direction direction = Direction::Unclear;
    Direction reachDirection = Direction::Unclear;

    [[nodiscard]] bool isClear() const
    {
        return direction != Direction::Unclear || reachDirection != Direction::Unclear;
    }
    /// "higher", "sooner, reached more often", "no clear difference"
    [[nodiscard]] std::string verdict() const;
};

struct Comparison {
    std::size_t pairs = 0;
    bool isIdentical = false; ///< Every pair ended in the same state.
    std::vector<MetricDifference> metrics;
    std::vector<std::string> oneSided; ///< The metrics that only one batch has.
};

/// Compares the metrics that both have or, if there are `patterns`, those that they name. Among the overall metrics,
/// and again among the others, the chance that any difference is called clear by luck is 5%.
Comparison compareBatches(const Batch& before, const Batch& after, std::span<const std::string> patterns = {});

/// Sets the directions, so that the chance of a false one among them all is 5%.
void decideDirections(std::span<MetricDifference* const> differences);

} // namespace assay
