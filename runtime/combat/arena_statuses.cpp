// The Arena's statuses. Each is an entity of its own, so an enemy can have any number and most pay for none.

#include "combat/arena.h"

namespace assay {

void Arena::applyStatus(EntityId enemy, Id<StatusKind> kind, int tier, Source source)
{
    if (!m_content->statuses.contains(kind))
        return;
    queueSpawn(
        [=](Arena& arena) { arena.attachStatus(enemy, kind, **arena.m_content->statuses.make(kind, tier), source); });
}

void Arena::attachStatus(EntityId target, Id<StatusKind> kind, const StatusStats& stats, Source source)
{
    auto* enemy = m_world.find<Enemy>(target);
    if (!enemy || !enemy->isAlive() || stats.durationTicks == 0)
        return;

    EntityId id = enemy->firstStatus;
    while (id && m_world.find<Status>(id)->kind != kind)
        id = m_world.find<Status>(id)->next;
    if (!id) {
        const Status first{.kind = kind, .tier = 0, .target = target, .next = enemy->firstStatus};
        id = m_world.create(first, Behaviours());
        m_world.find<Enemy>(target)->firstStatus = id;
    }

    Status& status = *m_world.find<Status>(id);
    if (stats.tier >= status.tier) {
        Behaviours& behaviours = *m_world.find<Behaviours>(id);
        m_store.release(behaviours);
        behaviours = m_store.add(stats.behaviours);
        status.tier = stats.tier;
        status.durationTicks = stats.durationTicks;
        status.source = source;
        status.color = stats.color;
    }
    status.ticksLeft = status.durationTicks;
}

void Arena::detachStatus(EntityId id, const Status& status)
{
    EntityId* link = &m_world.find<Enemy>(status.target)->firstStatus;
    while (*link != id)
        link = &m_world.find<Status>(*link)->next;
    *link = status.next;
}

void Arena::ageStatuses()
{
    m_world.each<Status, const Behaviours>([&](EntityId id, Status& status, const Behaviours& behaviours) {
        HookCall call{.arena = *this,
                      .self = id,
                      .body = m_world.find<Body>(status.target),
                      .target = status.target,
                      .enemy = m_world.find<Enemy>(status.target),
                      .source = status.source,
                      .isLingering = true};
        if (call.enemy->isAlive())
            runHooks(Hook::Tick, behaviours, call);
        if (--status.ticksLeft > 0)
            return;
        // A hit earlier in this tick may have queued a refresh, which must not be lost.
        m_commands.push([id](Arena& arena) {
            if (const auto* spent = arena.m_world.find<Status>(id); spent && spent->ticksLeft <= 0)
                arena.destroy(id);
        });
    });
}

} // namespace assay
