// Lets the checker call a behaviour's hooks without waiting for a game to come to them.

#include "combat/arena.h"

namespace assay {

void Arena::rehearse(BehaviourHeader header, std::span<const double> values)
{
    const std::vector<Id<EnemyKind>> kinds = m_content->enemies.all();
    if (kinds.empty())
        return;
    const Behaviour& behaviour = m_content->behaviours.all()[header.behaviour];
    BehaviourList list;
    list.append(header, values, behaviour.hookMask());

    // A failure here makes the data unplayable, so the scene avoids the zeros that a real one rarely has and that a
    // sound script divides by: everything moves, at a slant, and no two things share a place.
    constexpr Vec2 heading{0.8, 0.6};
    const Vec2 place = size() * 0.25;
    m_wave = 1;
    const EntityId target = m_world.nextId();
    spawnEnemy(kinds.front(), header.tier, place);
    applyCommands();

    const EnemyStats& stats = **m_content->enemies.make(kinds.front(), header.tier);
    m_world.find<Body>(target)->velocity = heading * std::max(stats.speed, 1.0);

    const Body body{clampedToWalls(place - heading * stats.radius), heading * m_content->tower.shotSpeed,
                    m_content->tower.shotRadius};
    HookCall call(*this, {Source::Side::Tower});
    switch (behaviour.holder) {
    case Holder::Shot: call.self = m_world.create(body, Projectile{.birthTick = m_tick}, Behaviours()); break;
    case Holder::Pool: call.self = m_world.create(body, Pool(), Behaviours()); break;
    case Holder::Status: call.self = m_world.create(Status{.target = target}, Behaviours()); break;
    case Holder::Enemy: call.self = target; break;
    case Holder::DamageType: break;
    }
    const bool standsApart = behaviour.holder == Holder::Shot || behaviour.holder == Holder::Pool;
    call.body = m_world.find<Body>(standsApart ? call.self : target);
    call.shot = m_world.find<Projectile>(call.self);

    const Corpse corpse{.id = target,
                        .position = place,
                        .kind = kinds.front(),
                        .tier = header.tier,
                        .xp = stats.xp,
                        .radius = stats.radius};
    for (const Hook hook : hooksOf(behaviour.holder)) {
        const bool hasTarget = !standsApart || hook == Hook::Hit || hook == Hook::Touch;
        call.target = hasTarget ? target : EntityId();
        call.enemy = m_world.find<Enemy>(call.target);
        call.corpse = hook == Hook::Death ? &corpse : nullptr;
        call.amount = hook == Hook::Hurt || hook == Hook::Damage ? 1 : 0;
        m_isInDamageHook = call.amount > 0;
        runHooks(hook, std::span(list.slots), call);
    }
    m_isInDamageHook = false;
}

} // namespace assay
