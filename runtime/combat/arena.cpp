#include "combat/arena.h"

#include <fmt/format.h>

namespace assay {
namespace {

template <typename Kind>
void raiseTier(std::vector<Equipped<Kind>>& equipment, Id<Kind> id)
{
    const auto found = std::ranges::find(equipment, id, &Equipped<Kind>::id);
    if (found == equipment.end())
        equipment.push_back({id, 1});
    else
        ++found->tier;
}

} // namespace

Arena::Arena(std::shared_ptr<const Content> content, std::uint64_t seed, World world)
    : m_content(std::move(content)), m_world(std::move(world)), m_waveRandom(seed, "waves"),
      m_behaviourRandom(seed, "behaviours"), m_placementRandom(seed, "placement")
{
    m_tower.refit(*m_content);
    for (const Id<WeaponKind> weapon : m_content->tower.startingWeapons)
        equip(weapon);
}

// The passes are flattened, since GCC otherwise leaves the small templates of the store and the grid as calls.
void Arena::step()
{
    m_corpses.clear();
    m_hits.clear();
    m_wasTowerHurt = false;
    m_isGridCurrent = false;
    m_tower.hitMeter.startTick();
    m_tower.overTimeMeter.startTick();

    ++m_ticksSinceWave;
    if (ticksToNextWave() == 0)
        startWave();
    applyCommands();
    moveEnemies();
    aimAndFire();
    applyCommands();
    moveShots();
    agePools();
    ageStatuses();
    buryDead();
    ageAnimations();
    applyCommands();
    ++m_tick;
}

void Arena::applyCommands()
{
    // Forks go first, since a shot that forks as it ends is about to be despawned.
    if (!m_forks.empty()) {
        m_volley.clear();
        makeForks();
    }
    if (m_commands.empty())
        return;
    m_commands.apply(*this, prefetchBatch, [this](std::span<const EntityId> subjects) {
        if (isWorthPrefetching())
            prefetchSubjects(subjects);
    });
}

int Arena::ticksToNextWave() const
{
    const WaveSettings& timer = m_content->waveTimer;
    return std::max((m_wave == 0 ? timer.firstDelayTicks : timer.intervalTicks) - m_ticksSinceWave, 0);
}

std::span<const double> Arena::behavioursOf(EntityId entity) const
{
    const auto* behaviours = m_world.find<Behaviours>(entity);
    return behaviours ? m_store.slots(*behaviours) : std::span<const double>();
}

void Arena::equip(Id<WeaponKind> weapon)
{
    if (!m_content->weapons.contains(weapon))
        return;
    raiseTier(m_tower.loadout, weapon);
    m_tower.refit(*m_content);
}

void Arena::equip(Id<TowerModKind> mod)
{
    if (!m_content->towerMods.contains(mod))
        return;
    raiseTier(m_tower.mods, mod);
    m_tower.refit(*m_content);
}

void Arena::repairTower(double share)
{
    m_tower.hp = std::min(m_tower.hp + share * m_tower.maxHp, m_tower.maxHp);
}

void Arena::callWave(int wave)
{
    m_wave = wave - 1;
    m_ticksSinceWave = std::max(m_content->waveTimer.firstDelayTicks, m_content->waveTimer.intervalTicks);
}

void Arena::spawnEnemy(Id<EnemyKind> kind, int tier, Vec2 position)
{
    if (!m_content->enemies.contains(kind))
        return;
    queueSpawn([=](Arena& arena) {
        const EnemyStats* stats = *arena.m_content->enemies.make(kind, tier);
        arena.m_world.create(Body{.position = arena.clampedToWalls(position), .radius = stats->radius},
                             Enemy{.stats = stats, .hp = stats->hp, .kind = kind},
                             arena.m_store.add(stats->behaviours));
        arena.m_isGridCurrent = false;
    });
}

void Arena::spawnEnemy(Id<EnemyKind> kind, int tier)
{
    spawnEnemy(kind, tier, wallPointAt(m_placementRandom.between(0, 360)));
}

void Arena::spawnPool(Id<PoolKind> kind, int tier, Vec2 position, Source source)
{
    if (!m_content->pools.contains(kind))
        return;
    queueSpawn([=](Arena& arena) {
        const PoolStats& stats = **arena.m_content->pools.make(kind, tier);
        if (stats.lifetimeTicks == 0)
            return;
        arena.m_world.create(Body{.position = position, .radius = stats.radius},
                             Pool{kind, stats.lifetimeTicks, stats.lifetimeTicks, source, stats.color},
                             arena.m_store.add(stats.behaviours));
    });
}

void Arena::spawnAnimation(const Animation& animation)
{
    if (animation.durationTicks > 0)
        queueSpawn([animation](Arena& arena) { arena.m_world.create(animation); });
}

void Arena::despawn(EntityId entity)
{
    m_commands.push([entity](Arena& arena) { arena.destroy(entity); }, entity);
}

Color Arena::colorOf(Source source) const
{
    return m_content->weapons.contains(source.weapon) ? (*m_content->weapons.make(source.weapon, 1))->color : Color{};
}

void Arena::switchOff(std::size_t behaviour, Diagnostic reason)
{
    if (isSwitchedOff(behaviour))
        return;
    m_switchedOff.push_back(behaviour);
    m_notices.push_back(std::move(reason));
}

void Arena::startWave()
{
    ++m_wave;
    m_ticksSinceWave = 0;
    const Registry<WaveKind>& waves = m_content->waves;
    for (std::uint32_t index = 0; index < waves.names().indexCount(); ++index) {
        const Id<WaveKind> id(index);
        const WaveGroup group = waves.contains(id) ? *waves.make(id, m_wave) : WaveGroup{};
        if (group.count == 0)
            continue;
        const double heading = m_waveRandom.between(0, 360);
        for (int member = 0; member < group.count && hasRoom(); ++member)
            spawnEnemy(group.enemy, group.tier, wallPointAt(heading + m_waveRandom.between(0, group.spreadDegrees)));
    }
}

[[gnu::flatten]] void Arena::agePools()
{
    m_world.each<Body, Pool, const Behaviours>([&](EntityId id, Body& body, Pool& pool, const Behaviours& behaviours) {
        HookCall call(*this, pool.source, id, &body);
        call.isLingering = true;
        runHooks(Hook::Tick, behaviours, call);
        if (behaviours.has(Hook::Touch)) {
            forEachEnemyTouching(body.position, body.radius, [&](EntityId enemy) {
                call.setTarget(enemy, m_world.find<Enemy>(enemy));
                runHooks(Hook::Touch, behaviours, call);
            });
        }
        if (--pool.ticksLeft <= 0)
            despawn(id);
    });
}

[[gnu::flatten]] void Arena::ageAnimations()
{
    m_world.each<Animation>([&](EntityId id, Animation& animation) {
        if (++animation.elapsedTicks >= animation.durationTicks)
            despawn(id);
    });
}

bool Arena::hasRoom()
{
    const bool hasIds = m_world.nextId().value + m_queuedSpawns < EntityId::nullValue;
    if (m_world.size() + m_queuedSpawns < maxEntities && hasIds) [[likely]]
        return true;
    noteLimit("the game reached its limit of {} entities at tick {}, and left out the rest", maxEntities);
    return false;
}

/// Only the first limit that a game meets is reported. `format` takes the limit and the tick.
void Arena::noteLimit(std::string_view format, std::size_t limit)
{
    if (std::ranges::count(m_notices, Code::Limit, &Diagnostic::code) == 0) {
        m_notices.push_back({.code = Code::Limit,
                             .severity = Severity::Warning,
                             .message = fmt::format(fmt::runtime(format), limit, m_tick)});
    }
}

void Arena::destroy(EntityId entity)
{
    if (const auto* status = m_world.find<Status>(entity))
        detachStatus(entity, *status);
    if (const auto* enemy = m_world.find<Enemy>(entity)) {
        while (enemy->firstStatus)
            destroy(enemy->firstStatus);
        m_isGridCurrent = false;
    }
    if (const auto* behaviours = m_world.find<Behaviours>(entity))
        m_store.release(*behaviours);
    m_world.destroy(entity);
}

/// Where a ray from the tower meets the walls.
Vec2 Arena::wallPointAt(double degrees) const
{
    const Vec2 direction = directionAt(degrees);
    const Vec2 centre = m_tower.position;
    const double stretch = std::max(std::abs(direction.x) / centre.x, std::abs(direction.y) / centre.y);
    return centre + Vec2{direction.x / stretch, direction.y / stretch};
}

} // namespace assay
