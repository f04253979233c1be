// The Arena's statuses. Each is an entity of its own, so an enemy can have any number and most pay for none.

#include "combat/arena.h"

namespace assay {
namespace {

/// Copies the state of each behaviour that both lists have in the same place. They differ only after a change of data.
void keepState(std::span<const double> oldSlots, std::span<double> newSlots, const BehaviourCatalogue& catalogue)
{
    forEachBehaviour(newSlots, [&](BehaviourHeader header, std::span<double> values) {
        if (oldSlots.empty())
            return;
        const auto old = std::bit_cast<BehaviourHeader>(oldSlots.front());
        const std::size_t stateCount = catalogue.all()[header.behaviour].state.size();
        if (old.behaviour == header.behaviour)
            std::ranges::copy(oldSlots.subspan(1, old.valueCount).last(stateCount), values.last(stateCount).begin());
        oldSlots = oldSlots.subspan(1U + old.valueCount);
    });
}

} // namespace

void Arena::applyStatus(EntityId enemy, Id<StatusKind> kind, int tier, Source source)
{
    if (!m_content->statuses.contains(kind))
        return;
    queueSpawn(
        [=](Arena& arena) { arena.attachStatus(enemy, kind, **arena.m_content->statuses.make(kind, tier), source); },
        enemy);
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
        const Behaviours old = std::exchange(behaviours, m_store.add(stats.behaviours));
        // Without its state, a status that counts up to something would never get there under steady fire.
        keepState(m_store.slots(old), m_store.slots(behaviours), m_content->behaviours);
        m_store.release(old);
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

[[gnu::flatten]] void Arena::ageStatuses()
{
    eachPrepared<Status, const Behaviours>(
        [&](auto statuses, auto behaviours) {
            prefetchBehaviours(behaviours);
            prefetchTargets(statuses);
        },
        [&](EntityId id, Status& status, const Behaviours& behaviours) { ageStatus(id, status, behaviours); });
}

void Arena::ageStatus(EntityId id, Status& status, const Behaviours& behaviours)
{
    HookCall call(*this, status.source, id, m_world.find<Body>(status.target));
    call.setTarget(status.target, m_world.find<Enemy>(status.target));
    call.isLingering = true;
    if (call.enemy->isAlive())
        runHooks(Hook::Tick, behaviours, call);
    if (--status.ticksLeft > 0)
        return;
    // A hit earlier in this tick may have queued a refresh, which must not be lost.
    m_commands.push(
        [id](Arena& arena) {
            if (const auto* spent = arena.m_world.find<Status>(id); spent && spent->ticksLeft <= 0)
                arena.destroy(id);
        },
        id);
}

} // namespace assay
