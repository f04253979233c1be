#include "analysis/lab/summaries.h"

#include <algorithm>
#include <numeric>

namespace assay {

double MetricSummary::typical() const
{
    return metric.kind == MetricKind::Milestone && summary.percentiles ? summary.percentiles->p50 : summary.mean;
}

std::optional<Interval> MetricSummary::typicalInterval() const
{
    return metric.kind == MetricKind::Milestone ? std::nullopt : summary.interval;
}

std::optional<double> MetricSummary::margin() const
{
    return summary.interval ? std::optional((summary.interval->high - summary.interval->low) / 2) : std::nullopt;
}

MetricSummary summarise(const Metric& metric, std::vector<double> values)
{
    MetricSummary result{metric, values.size(), {.mean = never}};
    if (values.empty())
        return result;
    if (metric.kind != MetricKind::Milestone) {
        result.summary = metric.kind == MetricKind::Share ? summariseShare(values) : summariseAmounts(values);
        return result;
    }
    std::vector<double> hasReached(values.size());
    std::ranges::transform(values, hasReached.begin(), [](double seconds) { return seconds == never ? 0 : 1; });
    result.reached = summariseShare(hasReached);
    const Percentiles ofAll = percentilesOf(values);
    result.neverCount = std::erase(values, never);
    if (!values.empty())
        result.summary = summariseAmounts(values);
    result.summary.percentiles = ofAll;
    return result;
}

MetricSummary summarise(const Batch& batch, std::size_t metric)
{
    return summarise(batch.metrics[metric], batch.valuesOf(metric));
}

std::vector<MetricSummary> summarise(const Batch& batch)
{
    std::vector<MetricSummary> summaries;
    summaries.reserve(batch.metrics.size());
    for (std::size_t metric = 0; metric < batch.metrics.size(); ++metric)
        summaries.push_back(summarise(batch, metric));
    return summaries;
}

std::vector<std::size_t> runsFromWorst(const Batch& batch)
{
    const std::vector<double> lost = batch.valuesOf(*findMetric(batch.metrics, "lost"));
    const std::vector<double> seconds = batch.valuesOf(*findMetric(batch.metrics, "survival_seconds"));
    std::vector<std::size_t> order(batch.runs.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t run) {
        return std::pair(-lost[run], lost[run] > 0 ? seconds[run] : -seconds[run]);
    });
    return order;
}

} // namespace assay
