#include "analysis/lab/reports.h"
#include "base/text.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

namespace assay::cli {
namespace {

struct TuneArguments : LabArguments {
    std::vector<std::string> cells;
    std::vector<std::string> targets;
    int tries = 30;
    bool applies = false;
    bool isDryRun = false;
};

Result<std::vector<Target>> parseTargets(std::span<const std::string> texts, const ContentPtr& content, BatchPlan plan)
{
    std::vector<Target> targets;
    for (const std::string& text : texts) {
        const auto parts = parseSetting(text);
        const auto range = parts && parts->json.find("..") != std::string::npos ? parseNumbers(parts->json) : Failure();
        if (!range)
            return Failure{"--target takes METRIC=LOW..HIGH, such as won=0.4..0.6, not " + quote(text)};
        plan.trial = trialFor(parts->address);
        if (const auto known = findMetrics(metricsOf(content, plan.trial), parts->address); !known)
            return known.failure();
        targets.push_back({parts->address, range->front(), range->back(), plan});
    }
    return targets;
}

Result<> saveTuning(Workspace& workspace, const Tuning& tuning)
{
    const auto change = changeToApply(workspace, tuning);
    if (!change)
        return change.failure();
    workspace.apply(*change);
    const WriteOutcome outcome = workspace.save();
    return outcome.failure ? *outcome.failure : Result<>();
}

ExitStatus deliverTuning(const TuneArguments& arguments, Workspace& workspace, const Tuning& tuning)
{
    LabResult result{reportOf(tuning), tuning.found.notices, tuning.isInterrupted, !tuning.isConfirmed()};
    const bool hasEdit = tuning.isConfirmed() && !tuning.cells.empty();
    const auto saved = hasEdit && arguments.applies ? saveTuning(workspace, tuning) : Result<>();
    if (!saved || (arguments.applies && !hasEdit))
        result.report.conclusions.emplace_back("Nothing was written.");
    else if (hasEdit)
        result.report.conclusions.emplace_back(arguments.applies ? "The cells were written."
                                                                 : "--apply writes the cells.");
    const ExitStatus status = arguments.output.deliver(std::move(result), arguments.wantsJson(), &workspace.snapshot());
    return saved ? status : cannotRun(saved.failure());
}

ExitStatus tuneCells(const TuneArguments& arguments, Workspace& workspace)
{
    if (arguments.applies && !arguments.settings.empty())
        return cannotRun({"--apply cannot go with --set, whose values are not in the files"});
    const BatchPlan usual;
    const BatchPlan& asked = arguments.defaults;
    const bool namesPlayer = asked.bot != usual.bot || asked.skill != usual.skill || asked.seconds != usual.seconds;
    if (namesPlayer && arguments.targets.empty())
        return cannotRun({"--bot, --skill and --seconds go with --target; the project's targets name their own"});
    const auto plan = arguments.planFor(workspace.state().content());
    const auto cells = plan ? parseAxes(workspace, arguments.cells, 2) : plan.failure();
    const auto given = cells ? parseTargets(arguments.targets, workspace.state().content(), *plan) : cells.failure();
    if (!given)
        return cannotRun(given.failure());
    const auto targets = given->empty() ? arguments.targetsOf(workspace) : *given;
    if (!targets)
        return ExitStatus::CouldNotRun;
    const TuningPlan search{*cells, *targets, static_cast<std::size_t>(std::max(arguments.tries, 0)), plan->firstSeed,
                            plan->threads};
    const auto tuning = tune(workspace, search, TerminalMonitor());
    return tuning ? deliverTuning(arguments, workspace, *tuning) : cannotRun(tuning.failure());
}

} // namespace

void addTune(const Command& program)
{
    const auto arguments = std::make_shared<TuneArguments>();
    const Command command = program.subcommand("tune", "Search cells within bounds until the targets hold");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    command.option("--cell", arguments->cells,
                   "ADDRESS=LOW..HIGH, or with an x before them factors; repeat it for more");
    command.option("--target", arguments->targets,
                   "METRIC=LOW..HIGH, played by --bot, in place of the project's targets");
    command.option("--metric", arguments->metrics, "Of the project's targets, keep only those of this metric");
    command.option("--tries", arguments->tries, "The most settings to try; by default 30");
    command.flag("--apply", arguments->applies, "Write the result, if fresh seeds confirm it");
    command.flag("--dry-run", arguments->isDryRun, "Write nothing, even with --apply");
    arguments->addPlanOptionsTo(command);
    arguments->addTo(command);
    command.onRun([arguments] {
        arguments->applies = arguments->applies && !arguments->isDryRun;
        return arguments->withPlayable([&](Workspace& workspace) { return tuneCells(*arguments, workspace); });
    });
}

} // namespace assay::cli
