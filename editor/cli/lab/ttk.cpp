#include "analysis/lab/reports.h"
#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

#include <cmath>

namespace assay::cli {
namespace {

struct TtkArguments : LabArguments {
    DuelPlan duels;
    std::string tiers = "0..4";
};

Result<std::vector<int>> parseTiers(const std::string& text)
{
    constexpr double beyondAnyTier = 1000;
    const auto numbers = parseNumbers(text);
    const auto isTier = [](double number) { return number == std::round(number) && std::abs(number) < beyondAnyTier; };
    if (!numbers || !std::ranges::all_of(*numbers, isTier))
        return Failure{"--tiers takes whole numbers, such as 0,2,4 or 0..4"};
    std::vector<int> tiers(numbers->begin(), numbers->end());
    if (text.find("..") != std::string::npos) {
        tiers.resize(1);
        while (tiers.back() < numbers->back())
            tiers.push_back(tiers.back() + 1);
    }
    return tiers;
}

ExitStatus printTimeToKill(const TtkArguments& arguments, const Workspace& workspace)
{
    const auto tiers = parseTiers(arguments.tiers);
    const auto options = tiers ? arguments.planFor(workspace.state().content()) : tiers.failure();
    if (!options)
        return cannotRun(options.failure());
    DuelPlan plan = arguments.duels;
    plan.enemyTiers = *tiers;
    plan.runs = options->runs;
    plan.threads = options->threads;
    const auto matrix = measureTimeToKill(workspace.state().content(), plan, TerminalMonitor());
    return matrix ? arguments.output.deliver({reportOf(*matrix)}, arguments.wantsJson(), nullptr)
                  : cannotRun(matrix.failure());
}

} // namespace

void addTtk(const Command& program)
{
    const auto arguments = std::make_shared<TtkArguments>();
    arguments->defaults.runs = DuelPlan().runs;
    const Command command = program.subcommand("ttk", "Measure the time to kill each enemy with each weapon");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    command.option("--tiers", arguments->tiers, "The enemies' tiers; by default 0..4");
    command.option("--weapon-tiers", arguments->duels.weaponTiers,
                   "How many tiers of the weapon are added; by default 3");
    command.option("--group", arguments->duels.groupSize, "How many of the enemy come together; by default 1");
    command.option("--runs", arguments->runs, "How many duels to average; by default 3");
    arguments->addTo(command);
    command.onRun([arguments] {
        return arguments->withPlayable([&](Workspace& workspace) { return printTimeToKill(*arguments, workspace); });
    });
}

} // namespace assay::cli
