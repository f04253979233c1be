#pragma once

#include "base/result.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace assay {

/// The time of a milestone that a run did not reach.
constexpr double never = std::numeric_limits<double>::infinity();

enum class MetricKind : std::uint8_t {
    Amount,
    Share,     ///< 0 or 1 in each run.
    Milestone, ///< Seconds, or `never`.
};

enum class MetricGroup : std::uint8_t {
    Overall,
    Progress,
    Recipes,
    Damage,
    Waiting,
    Income,
    Spending,
    Strength,
    KillSpeed
};

/// A metric of one row is named TABLE/ROW/WHAT, so that it points at the row and follows a rename.
struct Metric {
    std::string name;
    MetricKind kind = MetricKind::Amount;
    MetricGroup group = MetricGroup::Overall;

    bool operator==(const Metric&) const = default;
};

std::string_view headingOf(MetricGroup group);

/// The positions of the metrics that the pattern names, in which `*` is any one step. If there are none, the failure
/// names the near matches.
Result<std::vector<std::size_t>> findMetrics(std::span<const Metric> metrics, std::string_view pattern);
/// Whether one of the patterns names the metric, or there are none.
bool isNamedBy(std::span<const std::string> patterns, const Metric& metric);
/// For a name that must mean just one.
Result<std::size_t> findMetric(std::span<const Metric> metrics, std::string_view name);

} // namespace assay
