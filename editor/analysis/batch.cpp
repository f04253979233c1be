#include "analysis/batch.h"

#include "base/parallel.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

struct Metric {
    std::string_view name;
    double (*measure)(const Game&);
    bool isShare = false;
};

constexpr std::array<Metric, 13> metrics{{
    {"won", [](const Game& game) { return game.outcome() == Outcome::Won ? 1.0 : 0.0; }, true},
    {"survival_seconds", [](const Game& game) { return toSeconds(game.tick()); }},
    {"lost", [](const Game& game) { return game.outcome() == Outcome::Lost ? 1.0 : 0.0; }, true},
    {"wave", [](const Game& game) -> double { return game.arena().wave(); }},
    {"level", [](const Game& game) -> double { return game.progress().level(); }},
    {"kills", [](const Game& game) { return static_cast<double>(game.arena().kills()); }},
    {"tower_hp", [](const Game& game) { return game.arena().tower().hp; }},
    {"hit_damage", [](const Game& game) { return game.arena().tower().hitMeter.total(); }},
    {"over_time_damage", [](const Game& game) { return game.arena().tower().overTimeMeter.total(); }},
    {"activations", [](const Game& game) -> double { return game.economy().workshop.activations(); }},
    {"depth", [](const Game& game) -> double { return std::max(game.mine().deepestDepth(), 0); }},
    {"cells_dug", [](const Game& game) { return static_cast<double>(game.economy().statistics.cellsDug); }},
    {"miner_deaths", [](const Game& game) { return static_cast<double>(game.economy().statistics.deaths); }},
}};

/// All that is kept of a finished run.
struct RunRecord {
    std::uint64_t hash = 0;
    std::array<double, metrics.size()> values{};
    Diagnostics notices;
};

RunRecord playRun(const std::shared_ptr<const Content>& content, std::uint64_t seed, const BatchPlan& plan)
{
    Game game(content, seed);
    playWithBot(game, **makeBot(plan.bot, seed), plan.tickLimit);
    RunRecord record{.hash = game.hash(), .notices = {game.arena().notices().begin(), game.arena().notices().end()}};
    std::ranges::transform(metrics, record.values.begin(), [&](const Metric& metric) { return metric.measure(game); });
    for (Diagnostic& notice : record.notices) {
        notice.message += fmt::format(" (seed {})", seed);
        // No one row is to blame for the limit on entities, but a report needs a file.
        if (notice.where.file.empty())
            notice.where.file = "project.assay";
    }
    return record;
}

std::vector<RunRecord> playRuns(const std::shared_ptr<const Content>& content, const BatchPlan& plan)
{
    std::vector<RunRecord> records(plan.runs);
    parallelFor(
        plan.runs, [&](std::size_t run) { records[run] = playRun(content, plan.firstSeed + run, plan); }, plan.threads);
    return records;
}

} // namespace

BatchResult runBatch(const std::shared_ptr<const Content>& content, const BatchPlan& plan)
{
    const std::vector<RunRecord> records = playRuns(content, plan);
    BatchResult result;
    Hasher hasher;
    for (const RunRecord& record : records) {
        hasher.add(record.hash);
        for (const Diagnostic& notice : record.notices) {
            if (std::ranges::count(result.notices, notice.where, &Diagnostic::where) == 0)
                result.notices.push_back(notice);
        }
    }
    result.hash = hasher.value();

    for (std::size_t index = 0; index < metrics.size() && !records.empty(); ++index) {
        std::vector<double> values(records.size());
        std::ranges::transform(records, values.begin(), [&](const RunRecord& record) { return record.values[index]; });
        result.metrics.push_back(
            {metrics[index].name, metrics[index].isShare ? summariseShare(values) : summariseAmounts(values)});
    }
    return result;
}

} // namespace assay
