#include "analysis/lab/targets.h"

#include "analysis/lab/outliers.h"
#include "analysis/lab/report.h"
#include "project/address.h"
#include "project/setting_reader.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {
namespace {

double numberIn(SettingReader& in, JsonValue value, double fallback)
{
    if (value && !value.isNumber())
        in.report(value, "expected a number, found " + describe(value));
    return value.isNumber() ? value.number() : fallback;
}

std::optional<Target> readTarget(SettingReader& in, JsonValue value, const ContentPtr& content)
{
    constexpr double usualGames = 200;
    constexpr double usualWeaponTrials = 10;
    const std::size_t problemsBefore = in.problemCount();
    if (!in.expectObject(value, {"metric"}, {"min", "max", "bot", "skill", "runs", "seconds", "reason"}))
        return std::nullopt;
    Target target{in.text(value.member("metric")),
                  numberIn(in, value.member("min"), -never),
                  numberIn(in, value.member("max"), never),
                  {},
                  in.locate(value.member("metric"))};
    BatchPlan& plan = target.plan;
    plan.trial = trialFor(target.metric);
    if (value.member("bot"))
        plan.bot = in.text(value.member("bot"));
    plan.skill = numberIn(in, value.member("skill"), plan.skill);
    plan.seconds = numberIn(in, value.member("seconds"), plan.seconds);
    const double runs = numberIn(in, value.member("runs"), plan.trial == Trial::Games ? usualGames : usualWeaponTrials);
    if (runs != std::floor(runs))
        in.report(value.member("runs"), "expected a whole number, found " + describe(value.member("runs")));
    plan.runs = static_cast<std::size_t>(std::clamp<double>(runs, 0, BatchPlan::mostRuns + 1));
    if (in.problemCount() > problemsBefore)
        return std::nullopt;

    if (target.least > target.most || (target.least == -never && target.most == never))
        in.report(value, R"(a target needs a "min", a "max", or both with the "min" not above the "max")");
    if (const auto sound = checkPlan(content, plan); !sound)
        in.report(value, sound.error());
    if (const auto metrics = findMetrics(metricsOf(content, plan.trial), target.metric); !metrics)
        in.report(value.member("metric"), metrics.error());
    return in.problemCount() == problemsBefore ? std::optional(target) : std::nullopt;
}

auto identityOf(const BatchPlan& plan)
{
    return std::tie(plan.trial, plan.bot, plan.skill, plan.runs, plan.seconds);
}

std::string longestWaitIn(const Batch& batch)
{
    std::pair<double, std::string> longest;
    for (std::size_t index = 0; index < batch.metrics.size(); ++index) {
        if (batch.metrics[index].group != MetricGroup::Waiting)
            continue;
        if (const double seconds = summarise(batch, index).summary.mean; seconds > longest.first)
            longest = {seconds, batch.metrics[index].name};
    }
    return longest.second;
}

/// Beside a starting weapon that is far too strong, every weapon seems to add little.
std::optional<OutlyingCell> cellToBlame(const Content& content, const std::string& weapon, bool isTooHigh)
{
    if (isTooHigh)
        return findOutlyingCell(content, weapon);
    for (const Id<WeaponKind> starting : content.tower.startingWeapons) {
        if (auto cell = findOutlyingCell(content, content.weapons.name(starting)))
            return cell;
    }
    return std::nullopt;
}

Diagnostic missedTarget(const TargetResult& result, const Snapshot& snapshot, const Content& content)
{
    const Metric& metric = result.measured.metric;
    Diagnostic finding{.code = Code::GameRule,
                       .where = result.target.declaredAt,
                       .message = fmt::format("{} is {} with {}, and should be {}", metric.name,
                                              shortNumber(result.measured.typical()), result.target.plan.player(),
                                              result.target.range())};
    const JsonPath steps = splitSteps(metric.name);
    if (steps.size() == 3 && snapshot.findTable(steps[0]))
        finding.address = joinSteps(std::span(steps).first(2));
    const bool isOfWeapon = steps.size() == 3 && steps[0] == WeaponKind::table;
    if (const auto cell = isOfWeapon ? cellToBlame(content, steps[1], result.miss() > 0) : std::nullopt) {
        const JsonPath blamed = splitSteps(cell->address);
        finding.address = cell->address;
        finding.message += fmt::format("; this {} of {} is {} times the other weapons' median", blamed.back(),
                                       blamed[1], shortNumber(cell->ratio));
    }
    const bool isStalled =
        metric.kind == MetricKind::Milestone ? result.miss() > 0 : metric.name == "won" && result.miss() < 0;
    if (isStalled && !result.longestWait.empty())
        finding.message += "; the longest wait is " + result.longestWait;
    if (!finding.address.empty())
        finding.where = locateAddress(snapshot, finding.address);
    return finding;
}

} // namespace

std::string Target::range() const
{
    if (least == -never)
        return fmt::format("at most {:g}", most);
    return most == never ? fmt::format("at least {:g}", least) : fmt::format("{:g} to {:g}", least, most);
}

std::vector<Target> readTargets(const Snapshot& snapshot, const ContentPtr& content, Diagnostics& problems)
{
    const Document& projectFile = *snapshot.spec().sources.front();
    SettingReader in(projectFile, problems);
    std::vector<Target> targets;
    for (const JsonValue value : in.elements(projectFile.root().member("targets"))) {
        if (auto target = readTarget(in, value, content))
            targets.push_back(std::move(*target));
    }
    return targets;
}

double TargetResult::miss() const
{
    const double value = measured.typical();
    return value > target.most ? value - target.most : value < target.least ? value - target.least : 0;
}

bool TargetResult::isClose() const
{
    const auto interval = measured.typicalInterval();
    const auto crosses = [&](double bound) { return interval->low < bound && bound < interval->high; };
    return interval && (crosses(target.least) || crosses(target.most));
}

bool TargetCheck::holds() const
{
    return !isInterrupted && std::ranges::all_of(results, &TargetResult::holds);
}

TargetCheck checkTargets(const ContentPtr& content, std::span<const Target> targets, std::uint64_t firstSeed,
                         std::size_t threads, const Monitor& monitor)
{
    std::vector<BatchPlan> plans;
    const auto planOf = [&](const Target& target) {
        return static_cast<std::size_t>(std::ranges::find(plans, identityOf(target.plan), identityOf) - plans.begin());
    };
    for (const Target& target : targets) {
        if (planOf(target) == plans.size())
            plans.push_back(target.plan);
    }
    std::vector<Batch> batches;
    Batch noticed;
    bool isInterrupted = false;
    for (BatchPlan plan : plans) {
        if (isInterrupted)
            break;
        plan.firstSeed = firstSeed;
        plan.threads = threads;
        Batch batch = runBatch(content, plan, partOf(monitor, batches.size(), plans.size()));
        isInterrupted = batch.isInterrupted;
        if (batch.runs.empty())
            break;
        for (const RunNotice& notice : batch.notices)
            noticed.addNotice(notice);
        batches.push_back(std::move(batch));
    }

    TargetCheck check{.notices = noticed.diagnostics(), .isInterrupted = isInterrupted};
    for (const Target& target : targets) {
        if (planOf(target) >= batches.size())
            continue;
        const Batch& batch = batches[planOf(target)];
        const std::string longestWait = longestWaitIn(batch);
        const auto metrics = findMetrics(batch.metrics, target.metric);
        if (!metrics)
            check.results.push_back({target, summarise(Metric{target.metric}, {})});
        for (const std::size_t metric : metrics ? *metrics : std::vector<std::size_t>())
            check.results.push_back({target, summarise(batch, metric), longestWait});
    }
    return check;
}

Diagnostics missedTargets(const TargetCheck& check, const Snapshot& snapshot, const Content& content)
{
    Diagnostics findings;
    for (const TargetResult& result : check.results) {
        if (!result.holds())
            findings.push_back(missedTarget(result, snapshot, content));
    }
    return findings;
}

} // namespace assay
