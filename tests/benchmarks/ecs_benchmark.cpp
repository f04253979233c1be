// The archetype store beside plain arrays and, where it is installed, EnTT. Each runs the same code through an adapter.

#include "base/random.h"
#include "ecs/world.h"

#include <benchmark/benchmark.h>
#ifdef ASSAY_HAS_ENTT
#include <entt/entity/registry.hpp>
#endif

#include <optional>

using namespace assay;

namespace {

struct Position {
    float x, y;
};
struct Velocity {
    float x, y;
};
struct Health {
    float points;
};
template <int Number>
struct Marker {
    int value;
};

constexpr auto advance = [](Position& position, const Velocity& velocity) {
    position.x += velocity.x;
    position.y += velocity.y;
};

struct PlainArrays {
    using Entity = std::size_t;
    std::vector<Position> positions;
    std::vector<Velocity> velocities;

    Entity create()
    {
        positions.push_back({0, 0});
        velocities.push_back({1, 2});
        return positions.size() - 1;
    }
    void advanceAll()
    {
        for (std::size_t index = 0; index < positions.size(); ++index)
            advance(positions[index], velocities[index]);
    }
    Position& position(Entity entity) { return positions[entity]; }
};

struct AssayWorld {
    using Entity = EntityId;
    World world;

    Entity create() { return world.create(Position{0, 0}, Velocity{1, 2}); }
    void destroy(Entity entity) { world.destroy(entity); }
    void advanceAll()
    {
        world.each<Position, const Velocity>([](EntityId, Position& at, const Velocity& by) { advance(at, by); });
    }
    Position& position(Entity entity) { return *world.find<Position>(entity); }
    template <typename T>
    void add(Entity entity)
    {
        world.add(entity, T{});
    }
    void removeHealth(Entity entity) { world.remove<Health>(entity); }
};

#ifdef ASSAY_HAS_ENTT
struct EnttRegistry {
    using Entity = entt::entity;
    entt::registry registry;

    Entity create()
    {
        const Entity entity = registry.create();
        registry.emplace<Position>(entity, 0.0F, 0.0F);
        registry.emplace<Velocity>(entity, 1.0F, 2.0F);
        return entity;
    }
    void destroy(Entity entity) { registry.destroy(entity); }
    void advanceAll() { registry.view<Position, const Velocity>().each(advance); }
    Position& position(Entity entity) { return registry.get<Position>(entity); }
    template <typename T>
    void add(Entity entity)
    {
        registry.emplace<T>(entity);
    }
    void removeHealth(Entity entity) { registry.remove<Health>(entity); }
};
#endif

template <typename Store>
std::vector<typename Store::Entity> populate(Store& store, const benchmark::State& state)
{
    std::vector<typename Store::Entity> entities(static_cast<std::size_t>(state.range(0)));
    for (auto& entity : entities)
        entity = store.create();
    return entities;
}

void reportPerEntity(benchmark::State& state)
{
    using benchmark::Counter;
    state.counters["per_entity"] =
        Counter(static_cast<double>(state.range(0)), Counter::kIsIterationInvariantRate | Counter::kInvert);
}

template <typename Store>
void timeAdvancing(Store& store, benchmark::State& state)
{
    benchmark::DoNotOptimize(&store);
    for ([[maybe_unused]] auto round : state) {
        store.advanceAll();
        benchmark::ClobberMemory();
    }
    reportPerEntity(state);
}

template <typename Store>
void ecsIterate(benchmark::State& state)
{
    Store store;
    populate(store, state);
    timeAdvancing(store, state);
}

template <typename Store>
void ecsIterate32Archetypes(benchmark::State& state)
{
    Store store;
    unsigned markers = 0;
    for (const auto entity : populate(store, state)) {
        [&]<int... Bits>(std::integer_sequence<int, Bits...>) {
            (((markers >> Bits) % 2 != 0 ? store.template add<Marker<Bits>>(entity) : void()), ...);
        }(std::make_integer_sequence<int, 5>());
        ++markers;
    }
    timeAdvancing(store, state);
}

template <typename Store>
void ecsCreate(benchmark::State& state)
{
    std::optional<Store> store;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        store.emplace();
        state.ResumeTiming();
        for (auto left = state.range(0); left > 0; --left)
            benchmark::DoNotOptimize(store->create());
    }
    reportPerEntity(state);
}

template <typename Store>
void ecsDestroy(benchmark::State& state)
{
    std::optional<Store> store;
    std::vector<typename Store::Entity> entities;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        entities = populate(store.emplace(), state);
        state.ResumeTiming();
        for (const auto entity : entities)
            store->destroy(entity);
        benchmark::DoNotOptimize(&store);
    }
    reportPerEntity(state);
}

template <typename Store>
void ecsGetInRandomOrder(benchmark::State& state)
{
    Store store;
    auto entities = populate(store, state);
    Random random(1, "shuffle");
    for (std::size_t left = entities.size(); left > 1; --left)
        std::swap(entities[left - 1], entities[random.below(left)]);
    for ([[maybe_unused]] auto round : state) {
        for (const auto entity : entities) {
            const float x = store.position(entity).x;
            benchmark::DoNotOptimize(x);
        }
    }
    reportPerEntity(state);
}

template <typename Store>
void ecsAddAndRemove(benchmark::State& state)
{
    Store store;
    const auto entities = populate(store, state);
    for ([[maybe_unused]] auto round : state) {
        for (const auto entity : entities)
            store.template add<Health>(entity);
        for (const auto entity : entities)
            store.removeHealth(entity);
    }
    reportPerEntity(state);
}

} // namespace

#define ASSAY_AT_TWO_SIZES(function, Store) BENCHMARK_TEMPLATE(function, Store)->Arg(10'000)->Arg(1'000'000)

#ifdef ASSAY_HAS_ENTT
#define ASSAY_BESIDE_ENTT(function)                                                                                    \
    ASSAY_AT_TWO_SIZES(function, AssayWorld);                                                                          \
    ASSAY_AT_TWO_SIZES(function, EnttRegistry)
#else
#define ASSAY_BESIDE_ENTT(function) ASSAY_AT_TWO_SIZES(function, AssayWorld)
#endif

ASSAY_AT_TWO_SIZES(ecsIterate, PlainArrays);
ASSAY_BESIDE_ENTT(ecsIterate);
ASSAY_BESIDE_ENTT(ecsIterate32Archetypes);
ASSAY_AT_TWO_SIZES(ecsCreate, PlainArrays);
ASSAY_BESIDE_ENTT(ecsCreate);
ASSAY_BESIDE_ENTT(ecsDestroy);
ASSAY_AT_TWO_SIZES(ecsGetInRandomOrder, PlainArrays);
ASSAY_BESIDE_ENTT(ecsGetInRandomOrder);
ASSAY_BESIDE_ENTT(ecsAddAndRemove);
