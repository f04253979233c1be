// The reports of batches, and of comparisons between them.

#include "analysis/lab/reports.h"
#include "base/text.h"
#include "content/units.h"

#include <fmt/format.h>

namespace assay {
namespace {

std::vector<ReportCell> rowOf(std::string label, const MetricSummary& one)
{
    std::vector<ReportCell> row{std::move(label), one.summary.mean, cellOf(one.summary.interval)};
    if (const auto& ranks = one.summary.percentiles)
        row.insert(row.end(), {ranks->p10, ranks->p50, ranks->p90});
    row.resize(6);
    if (one.reached)
        row.emplace_back(static_cast<double>(one.neverCount));
    return row;
}

std::vector<std::string> summaryColumns(std::string first)
{
    return {std::move(first), "mean", intervalColumn, "p10", "p50", "p90"};
}

std::size_t leadingRowsOf(MetricGroup group)
{
    constexpr std::size_t longestWaits = 6;
    if (group == MetricGroup::Recipes || group == MetricGroup::Income || group == MetricGroup::Spending)
        return 0;
    return group == MetricGroup::Waiting ? longestWaits : ReportSection().leadingRows;
}

RangeChart meansChart(std::span<const MetricSummary> summaries)
{
    constexpr std::size_t mostBars = 15;
    RangeChart chart{"mean, with its 95% interval"};
    for (const MetricSummary& one : summaries.first(std::min(summaries.size(), mostBars))) {
        const Interval range = one.summary.interval.value_or(Interval{one.summary.mean, one.summary.mean});
        chart.rows.push_back({one.metric.name, range.low, one.summary.mean, range.high});
    }
    return chart;
}

ReportSection sectionOf(MetricGroup group, std::vector<MetricSummary> summaries)
{
    ReportSection section{std::string(headingOf(group)), summaryColumns("metric"), {}, leadingRowsOf(group)};
    if (summaries.front().reached) {
        section.columns.emplace_back("never");
        std::ranges::stable_sort(summaries, {}, &MetricSummary::typical);
        section.charts.push_back({"Milestones", milestoneTimeline(summaries, group)});
    } else if (group != MetricGroup::Overall) {
        std::ranges::stable_sort(summaries, std::greater(), &MetricSummary::typical);
        section.charts.push_back({"The largest", meansChart(summaries)});
    }
    for (const MetricSummary& one : summaries)
        section.rows.push_back(rowOf(one.metric.name, one));
    return section;
}

LabChart survivalChart(std::vector<LineChart::Line> lines)
{
    return {"Survival", LineChart{"seconds", "share of towers standing", std::move(lines)}};
}

LabChart survivalChart(std::span<const NamedBatch> batches)
{
    std::vector<LineChart::Line> lines;
    for (const auto& [name, batch] : batches)
        lines.push_back(survivalCurve(batch, name));
    return survivalChart(std::move(lines));
}

ReportSection sectionOf(std::string heading, Comparison comparison, bool showsAll)
{
    ReportSection section{std::move(heading), {"metric", "before", "after", "difference", intervalColumn, "verdict"}};
    const auto isOverall = [](const MetricDifference& one) { return one.before.metric.group == MetricGroup::Overall; };
    const auto rest = std::ranges::stable_partition(
        comparison.metrics, [&](const MetricDifference& one) { return isOverall(one) || one.isClear(); });
    if (!showsAll)
        section.leadingRows = comparison.metrics.size() - rest.size();
    for (const MetricDifference& one : comparison.metrics) {
        const bool isOfSomeRuns = one.paired && one.before.neverCount + one.after.neverCount > 0;
        std::string verdict = one.verdict();
        if (one.before.neverCount != one.after.neverCount)
            verdict += fmt::format(" (never in {} before, {} after)", counted(one.before.neverCount, "run"),
                                   one.after.neverCount);
        section.rows.push_back({one.before.metric.name, isOfSomeRuns ? one.pairedMeanBefore : one.before.summary.mean,
                                isOfSomeRuns ? one.pairedMeanBefore + one.paired->mean : one.after.summary.mean,
                                one.paired ? ReportCell(one.paired->mean) : ReportCell(),
                                cellOf(one.paired ? one.paired->interval : std::nullopt), verdict});
    }
    return section;
}

bool isAnyTrialCutOff(const Batch& batch)
{
    for (std::size_t metric = 0; metric < batch.metrics.size(); ++metric) {
        const auto isCutOff = [&](const RunRecord& run) {
            return run.values[metric] * run.values.front() > batch.plan.seconds - secondsPerTick;
        };
        if (batch.metrics[metric].group == MetricGroup::Strength && std::ranges::any_of(batch.runs, isCutOff))
            return true;
    }
    return false;
}

std::string conclusionOf(const Comparison& comparison)
{
    if (comparison.isIdentical)
        return "no clear difference; every run ended the same";
    const auto clear = static_cast<std::size_t>(std::ranges::count_if(comparison.metrics, &MetricDifference::isClear));
    if (clear == 0)
        return "no clear difference";
    return fmt::format("a clear difference in {} of {}", clear, counted(comparison.metrics.size(), "metric"));
}

} // namespace

ReportCell cellOf(const std::optional<Interval>& interval)
{
    return interval ? ReportCell(*interval) : ReportCell();
}

Report reportOf(const Batch& batch, std::span<const std::string> patterns)
{
    const BatchPlan& plan = batch.plan;
    Report report{fmt::format("{} from seed {} with {}, for at most {:g} s; hash {:016x}",
                              counted(batch.runs.size(), "run"), plan.firstSeed, plan.player(), plan.seconds,
                              batch.hash())};
    if (batch.isInterrupted)
        report.conclusions.push_back(fmt::format("Incomplete: {} were planned.", counted(plan.runs, "run")));
    if (batch.runs.empty())
        return report;
    std::map<MetricGroup, std::vector<MetricSummary>> groups;
    for (std::size_t index = 0; index < batch.metrics.size(); ++index) {
        if (isNamedBy(patterns, batch.metrics[index]))
            groups[batch.metrics[index].group].push_back(summarise(batch, index));
    }
    for (auto& [group, summaries] : groups) {
        report.sections.push_back(sectionOf(group, std::move(summaries)));
        if (!patterns.empty())
            report.sections.back().leadingRows = ReportSection().leadingRows;
    }
    if (plan.trial == Trial::Games && groups.contains(MetricGroup::Overall)) {
        report.sections.front().charts = {
            survivalChart({survivalCurve(batch, plan.player())}),
            {"Length of a run", histogramOf(batch, *findMetric(batch.metrics, "survival_seconds"))}};
        report.conclusions.push_back(
            fmt::format("The worst run has seed {}.", batch.runs[runsFromWorst(batch).front()].seed));
    }
    if (plan.trial == Trial::Weapons && isAnyTrialCutOff(batch))
        report.conclusions.emplace_back("Some towers still stood at the time limit, so their strength is understated.");
    if (plan.until && !batch.isInterrupted &&
        summarise(batch, *findMetric(batch.metrics, plan.until->metric)).margin().value_or(never) > plan.until->margin)
        report.conclusions.push_back(
            fmt::format("The interval of {} is still wider than was asked.", plan.until->metric));
    return report;
}

Report overviewOf(std::span<const NamedBatch> batches)
{
    Report report{"Results by player"};
    for (const auto& [name, batch] : batches) {
        ReportSection& section = report.sections.emplace_back(
            ReportSection{fmt::format("{}: {}", name, counted(batch.runs.size(), "run")), summaryColumns("metric")});
        for (std::size_t index = 0; index < batch.metrics.size() && !batch.runs.empty(); ++index) {
            if (batch.metrics[index].group == MetricGroup::Overall)
                section.rows.push_back(rowOf(batch.metrics[index].name, summarise(batch, index)));
        }
    }
    report.sections.insert(report.sections.begin(), {.heading = "All players", .charts = {survivalChart(batches)}});
    return report;
}

Report comparisonOf(std::span<const NamedBatch> batches, std::span<const std::string> patterns)
{
    const auto& [baseName, base] = batches.front();
    Report report{fmt::format("{} from seed {} with {}, paired by seed", counted(base.runs.size(), "run"),
                              base.plan.firstSeed, base.plan.player())};
    for (const auto& [name, batch] : batches.subspan(1)) {
        const Comparison comparison = compareBatches(base, batch, patterns);
        const std::string heading = fmt::format("{} against {}", name, baseName);
        report.conclusions.push_back(fmt::format("{}: {}.", heading, conclusionOf(comparison)));
        if (!comparison.oneSided.empty())
            report.conclusions.push_back(
                "Not compared, as only one side has them: " + joinWords(comparison.oneSided, "and") + '.');
        report.sections.push_back(sectionOf(heading, comparison, !patterns.empty()));
    }
    if (base.plan.trial == Trial::Games && !report.sections.empty())
        report.sections.front().charts.push_back(survivalChart(batches));
    if (base.isInterrupted)
        report.conclusions.push_back(fmt::format("Incomplete: {} were planned.", counted(base.plan.runs, "run")));
    return report;
}

} // namespace assay
