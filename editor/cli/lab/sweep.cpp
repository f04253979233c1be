#include "analysis/lab/reports.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

namespace assay::cli {
namespace {

struct SweepArguments : LabArguments {
    std::vector<std::string> cells;
    int steps = 5;
};

ExitStatus sweepCells(const SweepArguments& arguments, const Workspace& workspace, const BatchPlan& plan)
{
    const auto axes = parseAxes(workspace, arguments.cells, arguments.steps);
    const auto sweep = axes ? runSweep(workspace, *axes, plan, TerminalMonitor()) : axes.failure();
    if (!sweep)
        return cannotRun(sweep.failure());
    const std::vector<std::string> usual{"won", "survival_seconds", "hold_out_seconds"};
    std::vector<std::size_t> shown;
    for (std::size_t metric = 0; metric < sweep->metrics.size(); ++metric) {
        if (isNamedBy(arguments.metrics.empty() ? usual : arguments.metrics, sweep->metrics[metric]))
            shown.push_back(metric);
    }
    return arguments.output.deliver({reportOf(*sweep, shown), sweep->notices, sweep->isInterrupted},
                                    arguments.wantsJson(), &workspace.snapshot());
}

} // namespace

void addSweep(const Command& program)
{
    const auto arguments = std::make_shared<SweepArguments>();
    const Command command = program.subcommand("sweep", "Play the same seeds over a range of one or two cells");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    command.option("--cell", arguments->cells,
                   "ADDRESS=LOW..HIGH or ADDRESS=A,B,C; with an x before the numbers, factors");
    command.option("--steps", arguments->steps, "How many values a range has; by default 5");
    command.option("--metric", arguments->metrics, "What to report; by default won and survival_seconds");
    arguments->addPlanOptionsTo(command);
    arguments->addTo(command);
    command.onRun([arguments] {
        return arguments->withPlan(
            [&](Workspace& workspace, const BatchPlan& plan) { return sweepCells(*arguments, workspace, plan); });
    });
}

} // namespace assay::cli
