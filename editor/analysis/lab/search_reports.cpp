// The reports of sweeps, rankings, targets, tuning and duels.

#include "analysis/lab/reports.h"
#include "base/text.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr const char* incomplete = "Incomplete: it was interrupted.";

std::vector<std::string> labelsOf(const Axis& axis)
{
    std::vector<std::string> labels;
    std::ranges::transform(axis.values, std::back_inserter(labels), [&](double value) { return axis.label(value); });
    return labels;
}

std::string columnOf(const Axis& axis)
{
    return axis.knob.address + (axis.isFactor ? " (factor)" : "");
}

ReportSection sectionOf(std::string heading, const TargetCheck& check)
{
    ReportSection section{std::move(heading),
                          {"metric", "player", "runs", "value", intervalColumn, "target", "verdict"}};
    for (const TargetResult& result : check.results) {
        const std::string verdict = result.holds() ? "holds" : result.miss() > 0 ? "too high" : "too low";
        section.rows.push_back({result.measured.metric.name, result.target.plan.player(),
                                static_cast<double>(result.measured.runs), result.measured.typical(),
                                cellOf(result.measured.typicalInterval()), result.target.range(),
                                verdict + (result.isClose() ? ", narrowly" : "")});
    }
    return section;
}

std::string conclusionOf(const Tuning& tuning)
{
    if (tuning.isInterrupted)
        return incomplete;
    if (tuning.isConfirmed())
        return tuning.cells.empty() ? "The targets hold as the data stands."
                                    : "The targets hold, and fresh seeds confirm it.";
    return tuning.confirmation ? "Fresh seeds did not confirm it. More runs or more tries may help."
                               : "Nothing that was tried meets the targets. This is the nearest.";
}

} // namespace

LabChart chartOf(const Sweep& sweep, std::size_t metric)
{
    const Metric& shown = sweep.metrics[metric];
    const std::string title = (shown.kind == MetricKind::Milestone ? "Median of " : "Mean of ") + shown.name;
    LineChart::Line line{shown.name};
    for (const SweepPoint& point : sweep.points)
        line.points.push_back(
            {point.position.front(), point.metrics[metric].typical(), point.metrics[metric].typicalInterval()});
    if (sweep.axes.size() == 1)
        return {title, LineChart{columnOf(sweep.axes[0]), shown.name, {line}}};
    HeatMap map{sweep.axes[0].knob.address, sweep.axes[1].knob.address, labelsOf(sweep.axes[0]),
                labelsOf(sweep.axes[1])};
    std::ranges::transform(line.points, std::back_inserter(map.values), &LineChart::Point::y);
    return {title, std::move(map)};
}

Report reportOf(const Sweep& sweep, std::span<const std::size_t> metrics)
{
    Report report{fmt::format("{} at each of {}, with {}", counted(sweep.plan.runs, "run"),
                              counted(sweep.points.size(), "point"), sweep.plan.player())};
    for (const std::size_t metric : metrics) {
        ReportSection section{.heading = sweep.metrics[metric].name, .charts = {chartOf(sweep, metric)}};
        std::ranges::transform(sweep.axes, std::back_inserter(section.columns), columnOf);
        section.columns.insert(section.columns.end(), {"mean", intervalColumn, "p50", "never", "runs"});
        section.exactColumns = sweep.axes.size();
        for (const SweepPoint& point : sweep.points) {
            const MetricSummary& one = point.metrics[metric];
            std::vector<ReportCell>& row = section.rows.emplace_back(point.position.begin(), point.position.end());
            row.insert(row.end(), {one.summary.mean, cellOf(one.summary.interval),
                                   one.summary.percentiles ? ReportCell(one.summary.percentiles->p50) : ReportCell(),
                                   one.reached ? ReportCell(static_cast<double>(one.neverCount)) : ReportCell()});
            row.emplace_back(static_cast<double>(one.runs));
        }
        report.sections.push_back(std::move(section));
    }
    if (sweep.isInterrupted)
        report.conclusions.emplace_back(incomplete);
    return report;
}

Report reportOf(const Ranking& ranking)
{
    constexpr std::size_t mostShown = 15;
    Report report{fmt::format("What moves {}, by {} a setting with {}", ranking.metric,
                              counted(ranking.plan.runs, "run"), ranking.plan.player())};
    ReportSection section{"Cells", {"cell", "from", "to", "difference", intervalColumn, "verdict"}, {}, mostShown};
    RangeChart chart{"difference in " + ranking.metric + ", with its 95% interval"};
    for (const auto& [knob, low, high, difference] : ranking.cells) {
        const auto& paired = difference.paired;
        section.rows.push_back({knob.address, low.json, high.json, paired ? ReportCell(paired->mean) : ReportCell(),
                                cellOf(paired ? paired->interval : std::nullopt), difference.verdict()});
        if (paired && paired->interval && chart.rows.size() < mostShown)
            chart.rows.push_back({knob.address, paired->interval->low, paired->mean, paired->interval->high});
    }
    section.charts.push_back({"The greatest", std::move(chart)});
    report.sections.push_back(std::move(section));
    if (!ranking.unmoved.empty())
        report.conclusions.push_back(
            "Left out, as they are zero or cannot move alone: " + joinWords(ranking.unmoved, "and") + '.');
    if (ranking.isInterrupted)
        report.conclusions.emplace_back(incomplete);
    return report;
}

Report reportOf(const TargetCheck& check)
{
    const auto held = std::ranges::count_if(check.results, &TargetResult::holds);
    Report report{"Balance targets", {sectionOf("Targets", check)}};
    report.conclusions.push_back(check.isInterrupted ? incomplete
                                                     : fmt::format("{} of {} hold.", held, check.results.size()));
    return report;
}

Report reportOf(const Tuning& tuning)
{
    ReportSection cells{"Cells", {"cell", "before", "after"}};
    for (const TunedCell& cell : tuning.cells)
        cells.rows.push_back({cell.knob.address, cell.knob.json, cell.setting.json});
    Report report{fmt::format("Tuning, after {} {}", tuning.tries, tuning.tries == 1 ? "try" : "tries"),
                  {cells, sectionOf("On the seeds of the search", tuning.found)},
                  {conclusionOf(tuning)}};
    if (tuning.confirmation)
        report.sections.push_back(sectionOf("On fresh seeds", *tuning.confirmation));
    return report;
}

HeatMap heatMapOf(const TimeToKill& matrix, std::size_t tierIndex)
{
    HeatMap map{"enemy", "weapon", matrix.enemies, matrix.weapons};
    map.rows.front() = "(starting weapons)";
    for (std::size_t weapon = 0; weapon < matrix.weapons.size(); ++weapon) {
        for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy)
            map.values.push_back(matrix.at(weapon, enemy, tierIndex));
    }
    return map;
}

Report reportOf(const TimeToKill& matrix)
{
    Report report{
        fmt::format("Seconds to kill enemies that come {} at a time, with the starting weapons and {} of one weapon",
                    matrix.plan.groupSize, counted(matrix.plan.weaponTiers, "more tier"))};
    for (std::size_t tier = 0; tier < matrix.plan.enemyTiers.size(); ++tier) {
        const HeatMap map = heatMapOf(matrix, tier);
        ReportSection section{fmt::format("Enemy tier {}", matrix.plan.enemyTiers[tier]), {"weapon"}};
        section.columns.insert(section.columns.end(), map.columns.begin(), map.columns.end());
        for (std::size_t weapon = 0; weapon < map.rows.size(); ++weapon) {
            const auto values = std::span(map.values).subspan(weapon * map.columns.size(), map.columns.size());
            std::vector<ReportCell>& row = section.rows.emplace_back(1, map.rows[weapon]);
            row.insert(row.end(), values.begin(), values.end());
        }
        section.charts.push_back({"Seconds", map});
        report.sections.push_back(std::move(section));
    }
    return report;
}

} // namespace assay
