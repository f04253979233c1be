#include "support/bellhold.h"

#include "game/game.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

using namespace assay;
using namespace assay::test;

namespace {

void reportRealTime(benchmark::State& state, std::int64_t ticks)
{
    state.counters["times_real_time"] = benchmark::Counter(toSeconds(ticks), benchmark::Counter::kIsRate);
}

/// A crowd of moving enemies, a fifth as many shots of Impact and Poison Coating, and whatever those leave. Enemies
/// and shots that go are replaced before every tick, and that is timed too.
class Crowd {
public:
    Crowd(std::size_t enemyCount, double side) : m_arena(contentFor(side), 1), m_enemyCount(enemyCount) {}

    void tick()
    {
        const Id<EnemyKind> kind = m_arena.content().enemies.idOf("dummy");
        for (std::size_t count = m_arena.world().count<Enemy>(); count < m_enemyCount; ++count)
            m_arena.spawnEnemy(kind, static_cast<int>(m_random.below(8)), anyPlace());
        for (std::size_t count = m_arena.world().count<Projectile>(); count < m_enemyCount / 5; ++count)
            m_arena.fire(anyPlace(), directionAt(m_random.between(0, 360)));
        m_arena.step();
    }

    [[nodiscard]] const Arena& arena() const { return m_arena; }

private:
    static std::shared_ptr<const Content> contentFor(double side)
    {
        return quietContent(fmt::format(R"({{"balance": {{"arena": {{"width": {0}, "height": {0}}}}},
            "enemies": {{"dummy": {{"hp": "10 + 10 * tier", "radius": 8, "speed": 30, "behaviours": [{{"name": "orbit"}}]}}}}}})",
                                        side));
    }

    Vec2 anyPlace() { return {m_random.between(0, m_arena.size().x), m_random.between(0, m_arena.size().y)}; }

    Arena m_arena;
    std::size_t m_enemyCount;
    Random m_random{1, "crowd"};
};

/// The arguments are the number of enemies, and the side of the square that each 10,000 of them have.
void crowdTick(benchmark::State& state)
{
    const auto enemies = static_cast<double>(state.range(0));
    Crowd crowd(static_cast<std::size_t>(enemies), static_cast<double>(state.range(1)) * std::sqrt(enemies / 10'000));
    while (crowd.arena().tick() < 6 * ticksPerSecond)
        crowd.tick();
    double hits = 0;
    for ([[maybe_unused]] auto round : state) {
        crowd.tick();
        hits += static_cast<double>(crowd.arena().hits().size());
    }
    reportRealTime(state, state.iterations());
    state.counters["entities"] = static_cast<double>(crowd.arena().world().size());
    state.counters["hits_a_tick"] = benchmark::Counter(hits, benchmark::Counter::kAvgIterations);
}
BENCHMARK(crowdTick)
    ->ArgsProduct({{1000, 10'000, 100'000}, {800, 4000}})
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);

/// The shipped arena for up to ten minutes, with the first offer of every crate taken.
void shippedFight(benchmark::State& state)
{
    const auto content = contentOf(sampleData());
    std::uint64_t seed = 0;
    std::int64_t ticks = 0;
    std::size_t entityTicks = 0;
    for ([[maybe_unused]] auto round : state) {
        Game game(content, ++seed);
        while (game.outcome() == Outcome::Playing && game.tick() < 600 * ticksPerSecond) {
            if (game.progress().isCrateOpen())
                (void)game.apply(PickOffer{0});
            game.step();
            entityTicks += game.arena().world().size();
        }
        ticks += game.tick();
    }
    reportRealTime(state, ticks);
    state.counters["mean_entities"] = static_cast<double>(entityTicks) / static_cast<double>(ticks);
    state.counters["mean_seconds"] = benchmark::Counter(toSeconds(ticks), benchmark::Counter::kAvgIterations);
}
BENCHMARK(shippedFight)->Iterations(20)->Unit(benchmark::kMillisecond);

/// What the editor pays for Bellhold's rules after each edit.
void checkShippedContent(benchmark::State& state)
{
    const DataRegistry data = sampleData();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(checkContent(data));
}
BENCHMARK(checkShippedContent)->Unit(benchmark::kMillisecond);

} // namespace
