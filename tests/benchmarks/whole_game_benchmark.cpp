#include "support/bellhold.h"

#include "game/played_games.h"
#include "game/save_file.h"

#include <benchmark/benchmark.h>

using namespace assay;
using namespace assay::test;

namespace {

/// Whole runs on the shipped data, to a win or a loss, with the making of each mine and the bot's thinking.
void wholeGame(benchmark::State& state)
{
    const auto content = contentOf(sampleData());
    std::uint64_t seed = 0;
    std::int64_t ticks = 0;
    std::size_t entityTicks = 0;
    double wins = 0;
    for ([[maybe_unused]] auto round : state) {
        Game game(content, ++seed);
        const auto bot = botNamed("balanced", seed);
        while (game.outcome() == Outcome::Playing) {
            playWithBot(game, *bot, game.tick() + 1);
            entityTicks += game.arena().world().size();
        }
        ticks += game.tick();
        wins += game.outcome() == Outcome::Won ? 1 : 0;
    }
    state.counters["times_real_time"] = benchmark::Counter(toSeconds(ticks), benchmark::Counter::kIsRate);
    state.counters["mean_entities"] = static_cast<double>(entityTicks) / static_cast<double>(ticks);
    state.counters["mean_seconds"] = benchmark::Counter(toSeconds(ticks), benchmark::Counter::kAvgIterations);
    state.counters["won"] = benchmark::Counter(wins, benchmark::Counter::kAvgIterations);
}
BENCHMARK(wholeGame)->Iterations(40)->Unit(benchmark::kMillisecond);

/// Of a game that is five minutes old.
void saveAndLoad(benchmark::State& state)
{
    const auto content = contentOf(sampleData());
    const Game game = playedBy("balanced", content, 1, 300);
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(loadGame(saveText(game), content));
    state.counters["bytes"] = static_cast<double>(saveText(game).size());
}
BENCHMARK(saveAndLoad)->Unit(benchmark::kMillisecond);

/// To random moments of a whole run.
void seekInTimeline(benchmark::State& state)
{
    Timeline timeline(contentOf(sampleData()), 1);
    playWithBot(timeline, *botNamed("balanced"), std::numeric_limits<std::int64_t>::max());
    Random random(1, "moments");
    for ([[maybe_unused]] auto round : state)
        timeline.seek(static_cast<std::int64_t>(random.below(static_cast<std::uint64_t>(timeline.lastTick()))));
    state.counters["replay_bytes"] = static_cast<double>(replayText(timeline.replay()).size());
}
BENCHMARK(seekInTimeline)->Unit(benchmark::kMillisecond);

} // namespace
