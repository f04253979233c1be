#include "analysis/lab/charts.h"

#include <cmath>

namespace assay {

LineChart::Line survivalCurve(const Batch& batch, std::string name)
{
    constexpr std::size_t mostSteps = 400;
    const std::size_t lost = *findMetric(batch.metrics, "lost");
    const std::size_t seconds = *findMetric(batch.metrics, "survival_seconds");
    std::vector<double> falls;
    double end = 0;
    for (const RunRecord& run : batch.runs) {
        end = std::max(end, run.values[seconds]);
        if (run.values[lost] > 0)
            falls.push_back(run.values[seconds]);
    }
    std::ranges::sort(falls);
    LineChart::Line line{std::move(name), {{0, 1}}};
    const std::size_t stride = falls.size() / mostSteps + 1;
    for (std::size_t fallen = 1; fallen <= falls.size(); ++fallen) {
        if (fallen % stride != 0 && fallen != falls.size())
            continue;
        line.points.push_back({falls[fallen - 1], line.points.back().y});
        line.points.push_back(
            {falls[fallen - 1], 1 - static_cast<double>(fallen) / static_cast<double>(batch.runs.size())});
    }
    line.points.push_back({end, line.points.back().y});
    return line;
}

Histogram histogramOf(const Batch& batch, std::size_t metric)
{
    constexpr int leastBins = 12;
    std::vector<double> values = batch.valuesOf(metric);
    std::erase(values, never);
    Histogram histogram{batch.metrics[metric].name};
    if (values.empty())
        return histogram;
    const auto [least, most] = std::ranges::minmax(values);
    const bool areWhole = std::ranges::all_of(values, [](double value) { return value == std::round(value); });
    histogram.binWidth = std::max(roundStep(most - least, leastBins), areWhole ? 1.0 : 0.0);
    histogram.start = std::floor(least / histogram.binWidth) * histogram.binWidth;
    const auto binOf = [&](double value) {
        return static_cast<std::size_t>(std::max(0.0, (value - histogram.start) / histogram.binWidth));
    };
    histogram.counts.resize(binOf(most) + 1);
    for (const double value : values)
        ++histogram.counts[binOf(value)];
    return histogram;
}

RangeChart milestoneTimeline(std::span<const MetricSummary> summaries, MetricGroup group)
{
    RangeChart chart{"seconds: 10th percentile, median, 90th percentile"};
    for (const MetricSummary& one : summaries) {
        const auto& ranks = one.summary.percentiles;
        if (one.metric.group == group && ranks && ranks->p10 != never)
            chart.rows.push_back(
                {one.metric.name.substr(0, one.metric.name.rfind('/')), ranks->p10, ranks->p50, ranks->p90});
    }
    std::ranges::stable_sort(chart.rows, {}, [](const RangeChart::Row& row) { return std::pair(row.mark, row.low); });
    return chart;
}

double roundStep(double span, int parts)
{
    if (span <= 0)
        return 1;
    const double power = std::pow(10.0, std::floor(std::log10(span / parts)));
    const double leading = span / parts / power;
    return power * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

} // namespace assay
