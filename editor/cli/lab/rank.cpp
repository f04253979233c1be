#include "analysis/lab/reports.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

namespace assay::cli {
namespace {

struct RankArguments : LabArguments {
    std::vector<std::string> addresses;
    double step = 0.2;
};

ExitStatus rankInfluence(const RankArguments& arguments, const Workspace& workspace, const BatchPlan& plan)
{
    if (arguments.metrics.size() != 1)
        return cannotRun({"name one metric to rank by, such as --metric won"});
    std::vector<Knob> knobs;
    for (const std::string& address :
         arguments.addresses.empty() ? std::vector<std::string>{"balance"} : arguments.addresses) {
        const auto found = findKnobs(workspace, address);
        if (!found)
            return cannotRun({"--cells: " + found.error()});
        std::ranges::copy_if(*found, std::back_inserter(knobs), [&](const Knob& knob) {
            return std::ranges::count(knobs, knob.address, &Knob::address) == 0;
        });
    }
    const auto ranking =
        rankCells(workspace, knobs, arguments.metrics.front(), arguments.step, plan, TerminalMonitor());
    if (!ranking)
        return cannotRun(ranking.failure());
    return arguments.output.deliver({reportOf(*ranking), {}, ranking->isInterrupted}, arguments.wantsJson(), nullptr);
}

} // namespace

void addRank(const Command& program)
{
    const auto arguments = std::make_shared<RankArguments>();
    arguments->defaults.runs = 40;
    const Command command = program.subcommand("rank", "Find the cells that move a metric most");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    command.option("--metric", arguments->metrics, "The metric, such as won");
    command.option("--cells", arguments->addresses,
                   "A table, row or cell whose numbers and formulas to try; by default balance");
    command.option("--step", arguments->step, "The share by which each is turned down and up; by default 0.2");
    arguments->addPlanOptionsTo(command);
    arguments->addTo(command);
    command.onRun([arguments] {
        return arguments->withPlan(
            [&](Workspace& workspace, const BatchPlan& plan) { return rankInfluence(*arguments, workspace, plan); });
    });
}

} // namespace assay::cli
