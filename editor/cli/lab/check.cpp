#include "analysis/lab/reports.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

namespace assay::cli {
namespace {

ExitStatus checkBalance(const LabArguments& arguments, const Workspace& workspace)
{
    const ContentPtr& content = workspace.state().content();
    const auto plan = arguments.planFor(content);
    if (!plan)
        return cannotRun(plan.failure());
    const auto targets = arguments.targetsOf(workspace);
    if (!targets)
        return ExitStatus::CouldNotRun;
    const TargetCheck check = checkTargets(content, *targets, plan->firstSeed, plan->threads, TerminalMonitor());
    LabResult result{reportOf(check), check.notices, check.isInterrupted};
    std::ranges::move(missedTargets(check, workspace.snapshot(), *content), std::back_inserter(result.problems));
    return arguments.output.deliver(std::move(result), arguments.wantsJson(), &workspace.snapshot());
}

} // namespace

void addCheck(const Command& program)
{
    const auto arguments = std::make_shared<LabArguments>();
    const Command command = program.subcommand("check", "Play the game, and fail unless the project's targets hold");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    command.option("--metric", arguments->metrics, "Check only the targets of this metric");
    arguments->addSeedOptionsTo(command, "each target's own");
    arguments->addTo(command);
    command.onRun([arguments] {
        return arguments->withPlayable([&](Workspace& workspace) { return checkBalance(*arguments, workspace); });
    });
}

} // namespace assay::cli
