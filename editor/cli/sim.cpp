#include "analysis/batch.h"
#include "authoring/row_edits.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/project_arguments.h"
#include "cli/report.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace assay::cli {
namespace {

struct SimArguments : ProjectArguments {
    int runs = 1;
    std::string seed = "1";
    double seconds = 1800;
    int threads = 0;
    std::string bot = "idle";
    double skill = BotSkill::usualLevel;
    std::vector<std::string> settings;
};

Result<BatchPlan> planOf(const SimArguments& arguments)
{
    constexpr int mostRuns = 10'000'000;
    constexpr double mostSeconds = 1e6;
    constexpr int mostThreads = 1024;
    // CLI11 would wrap a negative seed round.
    std::uint64_t seed = 0;
    const char* end = arguments.seed.data() + arguments.seed.size();
    if (const auto read = std::from_chars(arguments.seed.data(), end, seed); read.ec != std::errc() || read.ptr != end)
        return Failure{"--seed must be a whole number from 0 to 2^64 - 1, not " + quote(arguments.seed)};
    if (arguments.runs < 1 || arguments.runs > mostRuns)
        return Failure{fmt::format("--runs must be from 1 to {}", mostRuns)};
    if (std::isnan(arguments.seconds) || arguments.seconds < 0 || arguments.seconds > mostSeconds)
        return Failure{fmt::format("--seconds must be from 0 to {}", mostSeconds)};
    if (arguments.threads < 0 || arguments.threads > mostThreads)
        return Failure{fmt::format("--threads must be from 1 to {}, or 0 for one a core", mostThreads)};
    if (std::isnan(arguments.skill) || arguments.skill < 0 || arguments.skill > 1)
        return Failure{"--skill must be from 0 to 1"};
    const BotChoice bot{arguments.bot, BotSkill::atLevel(arguments.skill)};
    if (const auto made = makeBot(bot, seed); !made)
        return Failure{"--bot: " + made.error()};
    return BatchPlan{seed, static_cast<std::size_t>(arguments.runs), toTicks(arguments.seconds),
                     static_cast<std::size_t>(arguments.threads), bot};
}

/// Edits the project in memory only.
Result<> applySetting(Workspace& workspace, const std::string& setting)
{
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
        return Failure{"write it as ADDRESS=JSON"};
    const Result<Edit> edit = editToSet(workspace.snapshot(), setting.substr(0, equals), setting.substr(equals + 1));
    const Result<Change> change = edit ? workspace.plan({&*edit, 1}) : edit.failure();
    if (!change)
        return change.failure();
    workspace.apply(*change);
    return {};
}

std::string summaryAsJson(const Summary& summary)
{
    std::string json = fmt::format(R"({{"mean": {}, )", summary.mean);
    json += summary.interval ? fmt::format(R"("low": {}, "high": {})", summary.interval->low, summary.interval->high)
                             : R"("low": null, "high": null)";
    if (const auto& ranks = summary.percentiles)
        json += fmt::format(R"(, "p10": {}, "p50": {}, "p90": {})", ranks->p10, ranks->p50, ranks->p90);
    return json + '}';
}

std::string batchAsJson(const BatchPlan& plan, const BatchResult& result)
{
    std::vector<std::string> metrics;
    metrics.reserve(result.metrics.size());
    for (const auto& [name, summary] : result.metrics)
        metrics.push_back(fmt::format("    \"{}\": {}", name, summaryAsJson(summary)));
    return fmt::format("{{\n  \"runs\": {},\n  \"seed\": {},\n  \"bot\": \"{}\",\n  \"hash\": \"{:016x}\",\n  "
                       "\"metrics\": {{\n{}\n  }},\n"
                       "  \"diagnostics\": {}\n}}\n",
                       plan.runs, plan.firstSeed, plan.bot.name, result.hash, fmt::join(metrics, ",\n"),
                       jsonReport(result.notices));
}

std::string batchAsText(const BatchPlan& plan, const BatchResult& result)
{
    std::string text =
        fmt::format("{} from seed {} with the {} bot, for at most {:g} s; hash {:016x}\n\n", counted(plan.runs, "run"),
                    plan.firstSeed, plan.bot.name, toSeconds(plan.tickLimit), result.hash);
    const bool hasSpread = plan.runs > 1;
    if (hasSpread)
        text += fmt::format("{:18}{:>10}{:>24}{:>10}{:>10}{:>10}\n", "", "mean", "95% interval", "p10", "p50", "p90");
    for (const auto& [name, summary] : result.metrics) {
        text += fmt::format("{:18}{:10.2f}", name, summary.mean);
        if (hasSpread)
            text +=
                fmt::format("{:>24}", fmt::format("{:.2f} to {:.2f}", summary.interval->low, summary.interval->high));
        if (const auto& ranks = summary.percentiles; ranks && hasSpread)
            text += fmt::format(" {:9.1f} {:9.1f} {:9.1f}", ranks->p10, ranks->p50, ranks->p90);
        text += '\n';
    }
    return text;
}

ExitStatus refuseUnplayable(const SimArguments& arguments, const ProjectState& state)
{
    if (!state.gameData())
        return fail(ExitStatus::CouldNotRun, R"(there is no game to simulate: project.assay needs "game": "bellhold")");
    if (arguments.wantsJson())
        print("{\n  \"runs\": 0,\n  \"diagnostics\": " + jsonReport(state.diagnostics()) + "\n}\n");
    else
        print(textReport(state.snapshot(), state.diagnostics(), wantsColour(stderr)), stderr);
    return fail(ExitStatus::Problems, "nothing was run, because the data has errors");
}

ExitStatus simulate(const SimArguments& arguments, Workspace& workspace)
{
    const Result<BatchPlan> plan = planOf(arguments);
    if (!plan)
        return fail(ExitStatus::CouldNotRun, plan.error());
    for (const std::string& setting : arguments.settings) {
        if (const Result<> applied = applySetting(workspace, setting); !applied)
            return fail(ExitStatus::Problems, fmt::format("--set {}: {}", quote(setting), applied.error()));
    }
    if (!workspace.state().content())
        return refuseUnplayable(arguments, workspace.state());

    const BatchResult result = runBatch(workspace.state().content(), *plan);
    print(arguments.wantsJson() ? batchAsJson(*plan, result) : batchAsText(*plan, result));
    if (!arguments.wantsJson())
        print(textReport(workspace.snapshot(), result.notices, wantsColour(stderr)), stderr);
    return hasErrors(result.notices) ? ExitStatus::Problems : ExitStatus::Clean;
}

} // namespace

void addSim(const Command& program)
{
    const auto arguments = std::make_shared<SimArguments>();
    const Command command = program.subcommand("sim", "Play the game without a window, and report how it went");
    command.option("DIR", arguments->folder, "The project's folder; by default the current one");
    arguments->addOptionsTo(command);
    command.option("--bot", arguments->bot, "Who plays: " + joinWords(botNames(), "or") + "; by default idle");
    command.option("--skill", arguments->skill, "From 0 to 1: how quickly and carefully the bot plays; by default 0.7");
    command.option("--runs", arguments->runs, "How many games to play, each with the next seed; by default 1");
    command.option("--seed", arguments->seed, "The seed of the first game; by default 1");
    command.option("--seconds", arguments->seconds, "The game time at which a run is cut off; by default 1800");
    command.option("--set", arguments->settings,
                   "ADDRESS=JSON: a value to use in place of the files', which stay as they are");
    command.option("--threads", arguments->threads, "How many games to play at once; by default one a core");
    command.onRun([arguments] {
        return arguments->withWorkspace([&](Workspace& workspace) { return simulate(*arguments, workspace); });
    });
}

} // namespace assay::cli
