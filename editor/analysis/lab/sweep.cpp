#include "analysis/lab/sweep.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {
namespace {

std::vector<std::vector<double>> gridOf(std::span<const Axis> axes)
{
    std::vector<std::vector<double>> positions(1);
    for (const Axis& axis : axes) {
        std::vector<std::vector<double>> wider;
        for (const double value : axis.values) {
            for (const std::vector<double>& position : positions)
                wider.emplace_back(position).push_back(value);
        }
        positions = std::move(wider);
    }
    return positions;
}

Result<ContentPtr> contentAt(const Workspace& workspace, std::span<const Axis> axes, std::span<const double> position)
{
    std::vector<Setting> settings;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        settings.push_back(axes[index].at(position[index]));
        names.push_back(axes[index].knob.address + '=' + axes[index].label(position[index]));
    }
    auto content = contentWith(workspace, settings);
    return content ? content : Failure{fmt::format("with {}: {}", fmt::join(names, " and "), content.error())};
}

/// The knob moved by that share of its value, or left as it is if the rules refuse.
std::pair<Setting, ContentPtr> stepped(const Workspace& workspace, const Knob& knob, double step)
{
    const double distance = std::max(std::abs(knob.number * step), knob.isWhole ? 1.0 : 0.0);
    Setting setting =
        knob.formula.empty() ? knob.setTo(knob.number + std::copysign(distance, step)) : knob.scaledBy(1 + step);
    if (const auto content = contentWith(workspace, {&setting, 1}); content && (distance > 0 || !knob.formula.empty()))
        return {std::move(setting), *content};
    return {knob.scaledBy(1), workspace.state().content()};
}

void sortByInfluence(std::vector<Influence>& cells)
{
    std::vector<MetricDifference*> differences;
    std::ranges::transform(cells, std::back_inserter(differences), [](Influence& cell) { return &cell.difference; });
    decideDirections(differences);
    std::ranges::stable_sort(cells, std::greater(), [](const Influence& cell) {
        const auto size = [](const std::optional<PairedDifference>& one) { return one ? std::abs(one->mean) : 0; };
        const MetricDifference& difference = cell.difference;
        return std::tuple(difference.isClear(),
                          difference.reachDirection == Direction::Unclear ? 0 : size(difference.pairedReach),
                          size(difference.paired));
    });
}

} // namespace

Result<Sweep> runSweep(const Workspace& workspace, std::vector<Axis> axes, const BatchPlan& plan,
                       const Monitor& monitor)
{
    if (axes.empty() || axes.size() > 2 || (axes.size() == 2 && axes[0].knob.address == axes[1].knob.address))
        return Failure{"a sweep takes one cell, or two different ones"};
    const std::vector<std::vector<double>> positions = gridOf(axes);
    Sweep sweep{plan, std::move(axes), metricsOf(workspace.state().content(), plan.trial)};
    // Each content is made again when its turn comes, since thousands of them would not fit in memory.
    for (const std::vector<double>& position : positions) {
        if (const auto content = contentAt(workspace, sweep.axes, position); !content)
            return content.failure();
        if (monitor && !monitor(0, positions.size()))
            break;
    }
    Batch noticed;
    for (std::size_t index = 0; index < positions.size() && !sweep.isInterrupted; ++index) {
        const Batch batch = runBatch(*contentAt(workspace, sweep.axes, positions[index]), plan,
                                     partOf(monitor, index, positions.size()));
        sweep.isInterrupted = batch.isInterrupted;
        if (batch.runs.empty())
            break;
        SweepPoint& point = sweep.points.emplace_back(SweepPoint{positions[index]});
        for (const Metric& metric : sweep.metrics) {
            const auto own = std::ranges::find(batch.metrics, metric);
            point.metrics.push_back(own == batch.metrics.end() ? summarise(metric, {})
                                                               : summarise(batch, own - batch.metrics.begin()));
        }
        for (const RunNotice& notice : batch.notices)
            noticed.addNotice(notice);
    }
    sweep.notices = noticed.diagnostics();
    return sweep;
}

Result<Ranking> rankCells(const Workspace& workspace, std::span<const Knob> knobs, const std::string& metric,
                          double step, const BatchPlan& plan, const Monitor& monitor)
{
    if (std::isnan(step) || step <= 0 || step >= 1)
        return Failure{"the step must be above 0 and below 1"};
    if (const auto known = findMetric(metricsOf(workspace.state().content(), plan.trial), metric); !known)
        return known.failure();
    Ranking ranking{plan, metric};
    for (std::size_t index = 0; index < knobs.size() && !ranking.isInterrupted; ++index) {
        const auto [low, below] = stepped(workspace, knobs[index], -step);
        const auto [high, above] = stepped(workspace, knobs[index], step);
        if (low.json == high.json) {
            ranking.unmoved.push_back(knobs[index].address);
            continue;
        }
        const std::vector<Batch> batches =
            runBatches(std::array{below, above}, plan, partOf(monitor, index, knobs.size()));
        const Comparison comparison = compareBatches(batches[0], batches[1], {&metric, 1});
        ranking.isInterrupted = batches[0].isInterrupted;
        if (!comparison.metrics.empty())
            ranking.cells.push_back({knobs[index], low, high, comparison.metrics.front()});
    }
    sortByInfluence(ranking.cells);
    return ranking;
}

} // namespace assay
