// The Arena's enemies: how they move, are found, take damage and die.

#include "combat/arena.h"

namespace assay {
namespace {

/// Behaviours multiply damage, and many of them together could leave the finite numbers.
double boundedDamage(double amount)
{
    constexpr double most = NumberRange::largest * NumberRange::largest;
    return std::isnan(amount) ? 0 : std::clamp(amount, -most, most);
}

/// Whether a step that starts at `offset` from the origin ends within `reach` of it, or passes that near on the way.
bool comesWithin(double reach, Vec2 offset, Vec2 step)
{
    // Most are far off, and this bound exceeds the square of `reach` plus the step's length.
    if (squaredLength(offset) - 1.25 * reach * reach > 10 * squaredLength(step))
        return false;
    const double closing = -dot(offset, step);
    if (closing <= 0 || closing >= squaredLength(step))
        return squaredLength(offset + step) <= reach * reach;
    return cross(offset, step) * cross(offset, step) <= reach * reach * squaredLength(step);
}

} // namespace

[[gnu::flatten]] void Arena::moveEnemies()
{
    m_longestSquaredStep = 0;
    HookCall call(*this, {Source::Side::Enemy});
    eachPrepared<Body, Enemy, const Behaviours>(
        [&](auto /*bodies*/, auto /*enemies*/, auto behaviours) { prefetchBehaviours(behaviours); },
        [&](EntityId id, Body& body, Enemy& enemy, const Behaviours& behaviours) {
            // Each behaviour that steers adds its own velocity, so they compose.
            body.velocity = {};
            call.self = id;
            call.body = &body;
            call.setTarget(id, &enemy);
            runHooks(Hook::Tick, behaviours, call);
            moveEnemy(body, enemy);
        });
    m_isGridCurrent = false;
}

void Arena::moveEnemy(Body& body, Enemy& enemy)
{
    Vec2 next = clampedToWalls(body.position + body.velocity * (enemy.pace * secondsPerTick));
    const double touching = m_content->tower.radius + body.radius;
    // One that was put at the edge may be a last bit outside it, and must go on touching when it stands still.
    constexpr double slack = 1e-9;
    if (comesWithin(touching + slack, body.position - m_tower.position, next - body.position)) {
        // From the side that it came from, however far it overshot.
        next = m_tower.position + normalized(body.position - m_tower.position) * touching;
        // One that was born inside the tower has not walked out, and so long a step would widen every shot's search.
        if (squaredLength(body.position - m_tower.position) < touching * touching)
            body.position = next;
        m_tower.hp = std::max(m_tower.hp - enemy.stats->contactDamage * secondsPerTick, 0.0);
        m_wasTowerHurt = m_wasTowerHurt || enemy.stats->contactDamage > 0;
    }
    enemy.lastStep = next - body.position;
    body.position = next;
    enemy.pace = 1;
    enemy.ticksUnhurt = std::min(enemy.ticksUnhurt + 1, Enemy().ticksUnhurt);
    m_longestSquaredStep = std::max(m_longestSquaredStep, squaredLength(enemy.lastStep));
}

[[gnu::flatten, gnu::noinline]] void Arena::fillGrid()
{
    m_grid.fill(size(), m_world.count<Enemy>(), [&](const auto& add) {
        std::as_const(m_world).each<Body, Enemy>([&](EntityId id, const Body& body, const Enemy& enemy) {
            add({body.position, enemy.lastStep, body.radius, id});
        });
    });
    m_isGridCurrent = true;
}

[[gnu::flatten]] EntityId Arena::nearestEnemy(Vec2 point, double range, std::span<const EntityId> except)
{
    const GridEntry* nearest = enemyGrid().nearest(
        point, range, [&](EntityId id) { return std::ranges::find(except, id) == except.end() && isAlive(id); });
    return nearest ? nearest->id : EntityId();
}

[[gnu::flatten]] void Arena::damage(EntityId enemy, const Damage& damage)
{
    auto* victim = m_world.find<Enemy>(enemy);
    if (!victim || !victim->isAlive() || !m_content->damageTypes.contains(damage.type))
        return;
    const DamageStats& type = **m_content->damageTypes.make(damage.type, damage.potency);
    auto* body = m_world.find<Body>(enemy);
    HookCall call(*this, damage.source, {}, body);
    call.setTarget(enemy, victim);
    call.amount = damage.amount;
    call.isLingering = damage.isOverTime;
    const double amount = runDamageHooks(call, type, victim->stats->resistanceTo(damage.type));
    if (!victim->isAlive())
        return; // One of the hooks killed it first.
    if (!damage.isOverTime)
        m_hits.push_back({enemy, body->position, amount, type.color});
    if (amount < 0)
        heal(*victim, -amount);
    else if (amount > 0)
        takeHitPoints(enemy, *victim, amount, damage);
}

double Arena::runDamageHooks(HookCall& call, const DamageStats& type, double resistance)
{
    if (m_isInDamageHook)
        return boundedDamage(call.amount * (1 - resistance));
    m_isInDamageHook = true;
    runHooks(Hook::Damage, std::span(type.behaviours.slots), call);
    call.amount = boundedDamage(call.amount * (1 - resistance));
    if (call.amount > 0 && (call.enemy->stats->behaviours.hooks & maskOf(Hook::Hurt)) != 0) {
        call.self = call.target;
        runHooks(Hook::Hurt, *m_world.find<Behaviours>(call.target), call);
    }
    m_isInDamageHook = false;
    return boundedDamage(call.amount);
}

void Arena::takeHitPoints(EntityId id, Enemy& enemy, double amount, const Damage& damage)
{
    if (damage.source.side == Source::Side::Tower) {
        const double lost = std::min(amount, enemy.hp);
        (damage.isOverTime ? m_tower.overTimeMeter : m_tower.hitMeter).add(lost);
        if (damage.source.weapon.index() < m_tower.tallies.size())
            m_tower.tallies[damage.source.weapon.index()].damage += lost;
    }
    enemy.hp -= amount;
    enemy.ticksUnhurt = 0;
    if (!enemy.isAlive()) {
        enemy.killer = damage.source;
        m_dying.push_back(id);
    }
}

void Arena::heal(Enemy& enemy, double amount)
{
    if (enemy.isAlive() && amount > 0)
        enemy.hp = std::min(enemy.hp + amount, enemy.stats->hp);
}

void Arena::buryDead()
{
    // NOLINTNEXTLINE(modernize-loop-convert): a death hook may kill another enemy, which adds to the list.
    for (std::size_t next = 0; next < m_dying.size(); ++next) {
        const EntityId id = m_dying[next];
        auto* enemy = m_world.find<Enemy>(id);
        if (!enemy)
            continue;
        auto* body = m_world.find<Body>(id);
        const EnemyStats& stats = *enemy->stats;
        const Corpse& corpse =
            m_corpses.emplace_back(Corpse{id, body->position, enemy->kind, stats.tier, stats.xp, stats.deathEffect,
                                          enemy->killer, body->radius, -enemy->hp});
        ++m_kills;
        if (corpse.killer.weapon.index() < m_tower.tallies.size())
            ++m_tower.tallies[corpse.killer.weapon.index()].kills;

        despawn(id);
        spawnAnimation({.position = corpse.position,
                        .radius = corpse.radius,
                        .durationTicks = corpse.effect.durationTicks,
                        .style = corpse.effect.style,
                        .color = corpse.effect.color});
        HookCall call(*this, corpse.killer, id, body);
        call.setTarget(id, enemy);
        call.corpse = &corpse;
        runHooks(Hook::Death, *m_world.find<Behaviours>(id), call);
    }
    m_dying.clear();
}

} // namespace assay
