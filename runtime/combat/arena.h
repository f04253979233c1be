#pragma once

#include "base/diagnostic.h"
#include "base/random.h"
#include "combat/behaviour_store.h"
#include "combat/grid.h"
#include "combat/hook_call.h"
#include "combat/tower.h"
#include "ecs/command_queue.h"
#include "ecs/world.h"

#include <memory>

namespace assay {

/// The fight: a tower, waves of enemies, and all that passes between them. It is a value, and its course follows from
/// the content, the seed and the calls made on it.
///
/// Whatever makes or removes an entity is a command that waits for the end of the current pass. Outside `step`,
/// commands wait for `applyCommands` or the next step. Null ids and entities that are gone are ignored throughout.
class Arena {
public:
    static constexpr std::size_t maxEntities = 1'000'000;

    /// `world` must be empty. It is given by a program that has component types of its own.
    Arena(std::shared_ptr<const Content> content, std::uint64_t seed, World world = {});

    /// One tick: waves, enemies, the tower, shots, pools, statuses, deaths, animations.
    void step();
    void applyCommands();

    /// Between two ticks, carries everything over to new content by name. Enemies take the new values and keep their
    /// share of hit points; shots, statuses and pools finish with the old ones; those of a removed kind leave.
    void setContent(std::shared_ptr<const Content> content);

    /// By stable names. Component types of another program's are not saved.
    void save(const Archive& archive) const;
    /// Replaces the whole state, which meets this arena's content as in `setContent`. Throws DamagedArchive.
    void load(const Archive& archive);

    /// Hashes all that decides the future, by name rather than by id, and nothing of the content.
    void hashInto(Hasher& hasher) const;

    [[nodiscard]] const Content& content() const { return *m_content; }
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const Tower& tower() const { return m_tower; }
    [[nodiscard]] Vec2 size() const { return {m_content->arena.width, m_content->arena.height}; }
    [[nodiscard]] std::int64_t tick() const { return m_tick; }
    [[nodiscard]] int wave() const { return m_wave; }
    [[nodiscard]] int ticksToNextWave() const;
    [[nodiscard]] std::int64_t kills() const { return m_kills; }
    [[nodiscard]] std::span<const double> behavioursOf(EntityId entity) const;

    // What happened in the last step:
    [[nodiscard]] std::span<const Corpse> corpses() const { return m_corpses; }
    [[nodiscard]] std::span<const HitEvent> hits() const { return m_hits; }
    [[nodiscard]] bool wasTowerHurt() const { return m_wasTowerHurt; }

    /// Scripts that were switched off, and the limit on entities if it was reached.
    [[nodiscard]] std::span<const Diagnostic> notices() const { return m_notices; }

    /// Adds the weapon or mod at tier 1, or raises its tier as far as the highest.
    void equip(Id<WeaponKind> weapon);
    void equip(Id<TowerModKind> mod);
    /// Restores that share of the tower's most hit points, up to all of them.
    void repairTower(double share);
    /// The next step brings that wave, and the count goes on from it.
    void callWave(int wave);

    // ---- Commands
    void spawnEnemy(Id<EnemyKind> kind, int tier, Vec2 position);
    /// At a random place on the walls.
    void spawnEnemy(Id<EnemyKind> kind, int tier);
    void spawnPool(Id<PoolKind> kind, int tier, Vec2 position, Source source);
    void spawnAnimation(const Animation& animation);
    /// Fires the tower's shot, fire hooks and all, from any place.
    void fire(Vec2 position, Vec2 direction);
    /// An independent copy of a shot as it is when the command applies, but with another velocity.
    void forkShot(EntityId shot, Vec2 velocity);
    /// If the enemy has the status already, its time starts again and the higher tier stays.
    void applyStatus(EntityId enemy, Id<StatusKind> kind, int tier, Source source);
    /// Removes an entity of any kind, with no corpse and no XP.
    void despawn(EntityId entity);

    // ---- For behaviours

    /// Passes the damage through its type's behaviours, the enemy's resistance and the enemy's Hurt hooks. Damage that
    /// those hooks deal themselves meets only the resistance, so that they cannot set each other off for ever.
    void damage(EntityId enemy, const Damage& damage);
    static void heal(Enemy& enemy, double amount);

    /// Whether one more entity can be made. The first refusal leaves a notice.
    bool hasRoom();

    template <Component T>
    T* find(EntityId entity)
    {
        return m_world.find<T>(entity);
    }

    /// The living enemy whose centre is nearest and within `range`, leaving out those in `except`.
    EntityId nearestEnemy(Vec2 point, double range, std::span<const EntityId> except = {});

    /// Calls `visit(EntityId)` for each living enemy that touches the circle.
    template <typename Visit>
    void forEachEnemyTouching(Vec2 centre, double radius, Visit&& visit)
    {
        enemyGrid().forEachTouching(centre, radius, [&](const GridEntry& entry) {
            if (isAlive(entry.id))
                visit(entry.id);
        });
    }

    [[nodiscard]] Vec2 clampedToWalls(Vec2 position) const { return clampedTo(size(), position); }

    /// The stream that behaviours draw from. Waves have their own.
    Random& random() { return m_behaviourRandom; }

    /// That of the source's weapon, or white.
    [[nodiscard]] Color colorOf(Source source) const;

    /// Calls each hook of one packed behaviour once, on stand-ins made for the purpose. It is for checking a script
    /// before a game depends on it, and leaves the Arena in no state to be played.
    void rehearse(BehaviourHeader header, std::span<const double> values);

    /// No hook of the behaviour runs in this Arena again, until its code changes.
    void switchOff(std::size_t behaviour, Diagnostic reason);
    [[nodiscard]] bool isSwitchedOff(std::size_t behaviour) const
    {
        return std::ranges::find(m_switchedOff, behaviour) != m_switchedOff.end();
    }

private:
    friend class ArenaSave;
    friend class Reload;

    struct Contact {
        double share = 0; ///< Of the way along the sweep.
        EntityId enemy;

        [[nodiscard]] bool isBefore(const Contact& other) const
        {
            // Numbers that are not negative order as their bits do, and this way there is no branch.
            return std::bit_cast<std::uint64_t>(share) <
                   std::bit_cast<std::uint64_t>(other.share) + static_cast<unsigned>(enemy.value < other.enemy.value);
        }
    };

    // arena.cpp
    void startWave();
    void agePools();
    void ageAnimations();
    void noteLimit(std::string_view format, std::size_t limit);
    void destroy(EntityId entity);
    [[nodiscard]] Vec2 wallPointAt(double degrees) const;

    template <typename Make>
    void queueSpawn(const Make& make, EntityId subject = {})
    {
        if (!hasRoom())
            return;
        ++m_queuedSpawns;
        m_commands.push(
            [make](Arena& arena) {
                --arena.m_queuedSpawns;
                make(arena);
            },
            subject);
    }

    [[gnu::always_inline]] void runHooks(Hook hook, const Behaviours& behaviours, HookCall& call)
    {
        if (behaviours.has(hook))
            runHooks(hook, m_store.slots(behaviours), call);
    }
    template <typename Slot>
    [[gnu::always_inline, gnu::flatten]] inline void runHooks(Hook hook, std::span<Slot> slots, HookCall& call);

    // arena_prefetch.cpp
    static constexpr std::size_t prefetchBatch = 32;
    [[nodiscard]] bool isWorthPrefetching() const { return m_world.size() > 4096; }
    void prefetchBehaviours(std::span<const Behaviours> lists) const;
    void prefetchTargets(std::span<const Status> statuses) const;
    void prefetchSurroundings(std::span<const Body> shots) const;
    void prefetchSubjects(std::span<const EntityId> subjects) const;

    /// Like World::each, but in a crowd it first calls `prepare(std::span<Ts>...)` for each batch of rows.
    template <Component... Ts, typename Prepare, typename Visit>
    void eachPrepared(Prepare&& prepare, Visit&& visit)
    {
        m_world.eachArchetype<Ts...>([&](std::span<const EntityId> ids, std::span<Ts>... columns) {
            for (std::size_t row = 0; row < ids.size();) {
                std::size_t end = ids.size();
                if (isWorthPrefetching()) {
                    end = std::min(end, row + prefetchBatch);
                    prepare(columns.subspan(row, end - row)...);
                }
                for (; row < end; ++row)
                    visit(ids[row], columns[row]...);
            }
        });
    }

    // arena_enemies.cpp
    void moveEnemies();
    void moveEnemy(Body& body, Enemy& enemy);
    void buryDead();
    double runDamageHooks(HookCall& call, const DamageStats& type, double resistance);
    void takeHitPoints(EntityId id, Enemy& enemy, double amount, const Damage& damage);
    void fillGrid();
    const Grid& enemyGrid()
    {
        if (!m_isGridCurrent)
            fillGrid();
        return m_grid;
    }
    [[nodiscard]] bool isAlive(EntityId id) const
    {
        // Only enemies that wait for burial are in the grid and not alive.
        return m_dying.empty() || m_world.find<Enemy>(id)->isAlive();
    }

    // arena_statuses.cpp
    void ageStatuses();
    void ageStatus(EntityId id, Status& status, const Behaviours& behaviours);
    void attachStatus(EntityId target, Id<StatusKind> kind, const StatusStats& stats, Source source);
    void detachStatus(EntityId id, const Status& status);

    // arena_shots.cpp
    void aimAndFire();
    void launch(Vec2 position, Vec2 direction);
    void makeForks();
    void moveShots();
    bool fly(HookCall& call, const Behaviours& behaviours);
    bool strikeAlong(HookCall& call, const Behaviours& behaviours, double startTime, double endTime);
    bool strike(HookCall& call, const Behaviours& behaviours, std::span<Contact> contacts, Vec2 motion);
    std::span<Contact> findContacts(const Body& body, const Projectile& shot, double startTime, double endTime);
    HookCall callFor(EntityId id, Body& body, Projectile& shot);

    std::shared_ptr<const Content> m_content;
    World m_world;
    BehaviourStore m_store;
    Tower m_tower;
    Random m_waveRandom;
    Random m_behaviourRandom;
    Random m_placementRandom;
    std::int64_t m_tick = 0;
    std::int64_t m_kills = 0;
    int m_wave = 0;
    int m_ticksSinceWave = 0;
    std::vector<std::size_t> m_switchedOff;
    Diagnostics m_notices;

    // Nothing below matters from one tick to the next. It is kept for its memory.
    CommandQueue<Arena> m_commands;
    std::size_t m_queuedSpawns = 0;
    Grid m_grid;
    bool m_isGridCurrent = false;
    double m_longestSquaredStep = 0;
    bool m_isInDamageHook = false;
    bool m_wasTowerHurt = false;
    std::vector<EntityId> m_dying;
    std::vector<EntityId> m_volley;
    std::vector<std::pair<EntityId, Vec2>> m_forks; ///< Not commands, since a volley needs them between two hooks.
    std::vector<Contact> m_contacts;
    std::vector<Corpse> m_corpses;
    std::vector<HitEvent> m_hits;
};

template <typename Slot>
inline void Arena::runHooks(Hook hook, std::span<Slot> slots, HookCall& call)
{
    const Behaviour* catalogue = m_content->behaviours.all().data();
    forEachBehaviour(slots, [&](BehaviourHeader header, std::span<Slot> values) {
        const Behaviour& behaviour = catalogue[header.behaviour];
        const auto& function = behaviour.hooks[static_cast<std::size_t>(hook)];
        if (!function)
            return;
        call.behaviour = header.behaviour;
        call.tier = header.tier;
        call.parameters = values.data();
        if constexpr (!std::is_const_v<Slot>)
            call.state = values.data() + values.size() - behaviour.state.size();
        if (call.shot)
            call.source.weapon = header.weapon;
        function(call);
    });
}

} // namespace assay
