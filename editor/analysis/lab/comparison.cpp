#include "analysis/lab/comparison.h"

#include <fmt/format.h>

namespace assay {
namespace {

using RunPairs = std::vector<std::pair<const RunRecord*, const RunRecord*>>;

RunPairs pairBySeed(const Batch& before, const Batch& after)
{
    RunPairs pairs;
    for (const RunRecord& run : before.runs) {
        const auto other = std::ranges::lower_bound(after.runs, run.seed, {}, &RunRecord::seed);
        if (other != after.runs.end() && other->seed == run.seed)
            pairs.emplace_back(&run, &*other);
    }
    return pairs;
}

MetricDifference differenceOf(const Metric& metric, const RunPairs& pairs, std::size_t inBefore, std::size_t inAfter)
{
    std::vector<double> before;
    std::vector<double> after;
    std::vector<double> changes;
    std::vector<double> reachChanges;
    double pairedTotal = 0;
    for (const auto& [one, other] : pairs) {
        const double old = before.emplace_back(one->values[inBefore]);
        const double now = after.emplace_back(other->values[inAfter]);
        if (old != never && now != never) {
            changes.push_back(now - old);
            pairedTotal += old;
        }
        reachChanges.push_back((now == never ? 0 : 1) - (old == never ? 0 : 1));
    }
    MetricDifference difference{summarise(metric, before), summarise(metric, after)};
    if (!changes.empty()) {
        difference.paired = metric.kind == MetricKind::Share ? pairedShares(changes) : pairedAmounts(changes);
        difference.pairedMeanBefore = pairedTotal / static_cast<double>(changes.size());
    }
    if (metric.kind == MetricKind::Milestone)
        difference.pairedReach = pairedShares(reachChanges);
    return difference;
}

} // namespace

std::string MetricDifference::verdict() const
{
    if (!isClear())
        return "no clear difference";
    if (before.metric.kind != MetricKind::Milestone)
        return direction == Direction::Higher ? "higher" : "lower";
    std::vector<std::string_view> parts;
    if (direction != Direction::Unclear)
        parts.emplace_back(direction == Direction::Higher ? "later" : "sooner");
    if (reachDirection != Direction::Unclear)
        parts.emplace_back(reachDirection == Direction::Higher ? "reached more often" : "reached less often");
    return fmt::format("{}", fmt::join(parts, ", "));
}

void decideDirections(std::span<MetricDifference* const> differences)
{
    std::vector<std::pair<const PairedDifference*, Direction*>> tests;
    std::vector<double> pValues;
    const auto add = [&](const std::optional<PairedDifference>& paired, Direction& direction) {
        direction = Direction::Unclear;
        // What was the same in every pair could not have been called clear, and need not raise the bar for the rest.
        if (paired && paired->hasAnyChange) {
            tests.emplace_back(&*paired, &direction);
            pValues.push_back(paired->pValue);
        }
    };
    for (MetricDifference* difference : differences) {
        add(difference->paired, difference->direction);
        add(difference->pairedReach, difference->reachDirection);
    }
    for (const std::size_t clear : clearAmong(pValues))
        *tests[clear].second = tests[clear].first->mean > 0 ? Direction::Higher : Direction::Lower;
}

Comparison compareBatches(const Batch& before, const Batch& after, std::span<const std::string> patterns)
{
    const RunPairs pairs = pairBySeed(before, after);
    const auto isSame = [](const auto& pair) { return pair.first->hash == pair.second->hash; };
    Comparison comparison{pairs.size(), !pairs.empty() && std::ranges::all_of(pairs, isSame)};
    for (std::size_t index = 0; index < before.metrics.size() && !pairs.empty(); ++index) {
        const Metric& metric = before.metrics[index];
        const auto other = std::ranges::find(after.metrics, metric);
        if (other != after.metrics.end() && isNamedBy(patterns, metric))
            comparison.metrics.push_back(differenceOf(metric, pairs, index, other - after.metrics.begin()));
    }
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const Metric& metric : one->metrics) {
            if (isNamedBy(patterns, metric) && std::ranges::count(other->metrics, metric) == 0)
                comparison.oneSided.push_back(metric.name);
        }
    }
    std::array<std::vector<MetricDifference*>, 2> families;
    for (MetricDifference& difference : comparison.metrics)
        families[difference.before.metric.group == MetricGroup::Overall ? 0 : 1].push_back(&difference);
    for (const auto& family : families)
        decideDirections(family);
    return comparison;
}

} // namespace assay
