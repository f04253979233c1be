#include "cli/lab/lab_arguments.h"

#include "base/spelling.h"
#include "base/text.h"
#include "bots/bot.h"
#include "cli/report.h"

#include <fmt/format.h>

#include <charconv>

namespace assay::cli {
namespace {

/// A target with a `*` is narrowed to the metric that is named.
Result<std::vector<Target>> targetsNamedBy(std::span<const std::string> patterns, std::vector<Target> targets,
                                           const ContentPtr& content)
{
    if (patterns.empty())
        return targets;
    std::vector<Target> chosen;
    for (const std::string& pattern : patterns) {
        const std::size_t countBefore = chosen.size();
        for (const Target& target : targets) {
            const bool isNamed = isNamedBy({&pattern, 1}, {target.metric});
            if (isNamed || (isNamedBy({&target.metric, 1}, {pattern}) &&
                            findMetrics(metricsOf(content, target.plan.trial), pattern)))
                chosen.emplace_back(target).metric = isNamed ? target.metric : pattern;
        }
        if (chosen.size() == countBefore) {
            const auto known = findMetrics(metricsOf(content, trialFor(pattern)), pattern);
            return known ? Failure{"no target is about " + quote(pattern)} : known.failure();
        }
    }
    return chosen;
}

/// A misspelt address adds a field, and the errors that follow from that would point at a line which no file has.
Result<> applyUnlessMisspelt(Workspace& workspace, const Setting& setting)
{
    const auto address = parseAddress(workspace.snapshot(), setting.address);
    const auto old = address ? valueAt(workspace.snapshot(), *address) : address.failure();
    const bool isNearMiss = !old && hasSuggestion(old.error());
    const auto applied = applySetting(workspace, setting);
    return applied && isNearMiss && !workspace.state().content() ? old.failure() : applied;
}

} // namespace

void LabArguments::addTo(const Command& command)
{
    addOptionsTo(command);
    output.addTo(command);
    command.option("--set", settings, "ADDRESS=JSON: a value to use in place of the files', which stay as they are");
    command.option("--threads", threads, "How many games to play at once; by default one a core");
}

void LabArguments::addSeedOptionsTo(const Command& command, const std::string& usualRuns)
{
    command.option("--runs", runs, "How many games to play, each with the next seed; by default " + usualRuns);
    command.option("--seed", seed, "The seed of the first game; by default 1");
}

void LabArguments::addPlanOptionsTo(const Command& command)
{
    addSeedOptionsTo(command, std::to_string(defaults.runs));
    command.option("--bot", defaults.bot, "Who plays: " + joinWords(botNames(), "or") + "; by default " + defaults.bot);
    command.option("--skill", defaults.skill, "From 0 to 1: how quickly and carefully the bot plays; by default 0.7");
    command.option("--seconds", defaults.seconds, "The game time at which a run is cut off; by default 1800");
    command.flag("--weapons", triesWeapons, "In place of games, measure how long the tower holds out with each weapon");
}

Result<BatchPlan> LabArguments::planFor(const ContentPtr& content) const
{
    BatchPlan plan = defaults;
    // CLI11 would wrap a negative seed round.
    const char* end = seed.data() + seed.size();
    if (const auto read = std::from_chars(seed.data(), end, plan.firstSeed); read.ec != std::errc() || read.ptr != end)
        return Failure{"--seed must be a whole number from 0 to 2^64 - 1, not " + quote(seed)};
    if (runs != unset)
        plan.runs = static_cast<std::size_t>(runs);
    plan.threads = static_cast<std::size_t>(threads);
    if (triesWeapons || (!metrics.empty() && trialFor(metrics.front()) == Trial::Weapons))
        plan.trial = Trial::Weapons;
    const auto sound = checkPlan(content, plan);
    return sound ? Result(plan) : Failure{"--" + sound.error()};
}

ExitStatus LabArguments::withPlayable(const std::function<ExitStatus(Workspace&)>& work) const
{
    if (const auto writable = output.check(); !writable)
        return cannotRun(writable.failure());
    return withWorkspace([&](Workspace& workspace) {
        if (const auto applied = applySettings(workspace, settings); !applied)
            return fail(ExitStatus::Problems, applied.error());
        return workspace.state().content() ? work(workspace) : refuseUnplayable(workspace.state());
    });
}

ExitStatus LabArguments::withPlan(const std::function<ExitStatus(Workspace&, const BatchPlan&)>& work) const
{
    return withPlayable([&](Workspace& workspace) {
        const ContentPtr& content = workspace.state().content();
        const auto plan = planFor(content);
        const auto known = plan ? checkMetricNames(metricsOf(content, plan->trial), metrics) : plan.failure();
        return known ? work(workspace, *plan) : cannotRun(known.failure());
    });
}

std::optional<std::vector<Target>> LabArguments::targetsOf(const Workspace& workspace) const
{
    Diagnostics problems;
    std::vector<Target> targets = readTargets(workspace.snapshot(), workspace.state().content(), problems);
    printTextReport(workspace.snapshot(), problems, stderr);
    const auto chosen = targetsNamedBy(metrics, targets, workspace.state().content());
    Result<> usable = chosen ? Result<>() : chosen.failure();
    if (!problems.empty() || targets.empty())
        usable = Failure{problems.empty() ? R"(project.assay has no "targets")"
                                          : "nothing was run, because a target is faulty"};
    if (!usable) {
        cannotRun(usable.failure());
        return std::nullopt;
    }
    targets = *chosen;
    for (Target& target : targets)
        target.plan.runs = runs == unset ? target.plan.runs : static_cast<std::size_t>(runs);
    return targets;
}

ExitStatus LabArguments::refuseUnplayable(const ProjectState& state, std::string_view name) const
{
    if (!state.gameData())
        return cannotRun(contentOf(state).failure());
    if (wantsJson())
        print("{\n  \"runs\": 0,\n  \"diagnostics\": " + jsonReport(state.diagnostics()) + "\n}\n");
    else
        printTextReport(state.snapshot(), state.diagnostics(), stderr);
    return fail(ExitStatus::Problems, fmt::format("nothing was run, because {} has errors", name));
}

Result<> applySettings(Workspace& workspace, std::span<const std::string> settings)
{
    for (const std::string& text : settings) {
        const auto setting = parseSetting(text);
        if (const auto applied = setting ? applyUnlessMisspelt(workspace, *setting) : setting.failure(); !applied)
            return Failure{fmt::format("--set {}: {}", quote(text), applied.error())};
    }
    return {};
}

Result<std::vector<Axis>> parseAxes(const Workspace& workspace, std::span<const std::string> cells, int steps)
{
    if (cells.empty())
        return Failure{"name a cell, such as --cell balance/tower/hp=100..300"};
    std::vector<Axis> axes;
    for (const std::string& cell : cells) {
        auto axis = parseAxis(workspace, cell, steps);
        if (!axis)
            return Failure{fmt::format("--cell {}: {}", quote(cell), axis.error())};
        axes.push_back(std::move(*axis));
    }
    return axes;
}

Result<> checkMetricNames(std::span<const Metric> known, std::span<const std::string> patterns)
{
    for (const std::string& pattern : patterns) {
        if (const auto found = findMetrics(known, pattern); !found)
            return found.failure();
    }
    return {};
}

} // namespace assay::cli
