#pragma once

#include "analysis/lab/batch.h"
#include "analysis/statistics.h"

namespace assay {

struct MetricSummary {
    Metric metric;
    std::size_t runs = 0;
    /// For a milestone, the mean and its interval are of the runs that reached it, and the mean is `never` if none did.
    /// The percentiles are of all runs, and so may be `never`.
    Summary summary;
    std::size_t neverCount = 0;
    std::optional<Summary> reached; ///< The share of runs that reached a milestone.

    /// The one number that targets and sweeps go by: the mean or, as a milestone's leaves runs out, its median.
    [[nodiscard]] double typical() const;
    /// The interval of `typical`, which a median does not have.
    [[nodiscard]] std::optional<Interval> typicalInterval() const;
    /// Half the width of the mean's interval.
    [[nodiscard]] std::optional<double> margin() const;
};

MetricSummary summarise(const Metric& metric, std::vector<double> values);
MetricSummary summarise(const Batch& batch, std::size_t metric);
/// One for each metric.
std::vector<MetricSummary> summarise(const Batch& batch);

/// The positions of a batch of games' runs: the lost ones from the shortest, then the others from the longest.
std::vector<std::size_t> runsFromWorst(const Batch& batch);

} // namespace assay
