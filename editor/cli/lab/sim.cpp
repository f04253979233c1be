#include "cli/lab/commands.h"
#include "cli/lab/lab_arguments.h"

#include <fmt/format.h>

#include <cmath>

namespace assay::cli {
namespace {

struct SimArguments : LabArguments {
    std::string shard;
    std::string until;
};

Result<> readShard(SimArguments& arguments)
{
    const std::size_t slash = arguments.shard.find('/');
    const auto wholeIn = [](std::string_view text) {
        const double number = parseNumber(text).value_or(0);
        return number == std::round(number) && number > 0 && number < 1e9 ? static_cast<std::size_t>(number) : 0;
    };
    if (slash == std::string::npos || arguments.output.shardFile.empty())
        return Failure{"--shard takes I/N, such as 1/8, and needs --out FILE"};
    arguments.defaults.shard = {wholeIn(arguments.shard.substr(0, slash)), wholeIn(arguments.shard.substr(slash + 1))};
    return {};
}

Result<> readUntil(SimArguments& arguments)
{
    constexpr std::size_t usualLimit = 10'000;
    const auto parts = parseSetting(arguments.until);
    const double margin = parts ? parseNumber(parts->json).value_or(0) : 0;
    if (margin <= 0)
        return Failure{"--until takes METRIC=MARGIN, such as won=0.05"};
    arguments.defaults.until = Precision{parts->address, margin};
    arguments.defaults.runs = usualLimit;
    return {};
}

ExitStatus simulate(SimArguments& arguments)
{
    for (const Result<>& read : {arguments.shard.empty() ? Result<>() : readShard(arguments),
                                 arguments.until.empty() ? Result<>() : readUntil(arguments)}) {
        if (!read)
            return cannotRun(read.failure());
    }
    return arguments.withPlan([&](Workspace& workspace, const BatchPlan& plan) {
        const Batch batch = runBatch(workspace.state().content(), plan, TerminalMonitor());
        LabResult result = arguments.output.resultOf(batch, arguments.metrics);
        if (plan.shard.count > 1)
            result.report = {fmt::format("Shard {}: {}", arguments.shard, result.report.title)};
        return arguments.output.deliver(std::move(result), arguments.wantsJson(), &workspace.snapshot());
    });
}

} // namespace

void addSim(const Command& program)
{
    const auto arguments = std::make_shared<SimArguments>();
    arguments->defaults = {.runs = 1, .bot = "idle"};
    const Command command = program.subcommand("sim", "Play the game without a window, and report how it went");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    arguments->addPlanOptionsTo(command);
    command.option("--metric", arguments->metrics, "Report only this metric, in which * is any one step");
    command.option("--until", arguments->until,
                   "METRIC=MARGIN: stop once its interval is that narrow, or after --runs (then by default 10000)");
    command.option("--shard", arguments->shard, "I/N: play only the Ith of N shares of the runs");
    arguments->addTo(command);
    arguments->output.addBatchOptionsTo(command);
    command.onRun([arguments] { return simulate(*arguments); });
}

} // namespace assay::cli
