// In a crowd that outgrows the cache, each link from one entity to another is a wait for memory. These start the
// fetches for a batch of entities at once, so that the waits overlap. They change nothing.

#include "combat/arena.h"
#include "ecs/prefetch.h"

namespace assay {
namespace {

void prefetchSlots(const BehaviourStore& store, const Behaviours* behaviours)
{
    if (behaviours)
        prefetch(store.slots(*behaviours).data(), store.slots(*behaviours).size_bytes());
}

/// An enemy's first status, or a status's enemy.
EntityId partnerOf(const World& world, EntityId entity)
{
    if (const auto* enemy = world.find<Enemy>(entity))
        return enemy->firstStatus;
    const auto* status = world.find<Status>(entity);
    return status ? status->target : EntityId();
}

} // namespace

void Arena::prefetchBehaviours(std::span<const Behaviours> lists) const
{
    for (const Behaviours& list : lists)
        prefetchSlots(m_store, &list);
}

void Arena::prefetchTargets(std::span<const Status> statuses) const
{
    for (const Status& status : statuses)
        prefetch(m_world.find<Enemy>(status.target), sizeof(Enemy));
}

void Arena::prefetchSurroundings(std::span<const Body> shots) const
{
    if (!m_isGridCurrent)
        return;
    for (const Body& shot : shots) {
        const Vec2 halfStep = shot.velocity * (secondsPerTick / 2);
        m_grid.prefetchTouching(shot.position + halfStep, shot.radius + length(halfStep));
    }
}

/// Each loop follows the links that the one before it has fetched.
void Arena::prefetchSubjects(std::span<const EntityId> subjects) const
{
    for (const EntityId subject : subjects)
        m_world.prefetch(subject);
    std::array<EntityId, prefetchBatch> partners;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        partners[index] = partnerOf(m_world, subjects[index]);
        m_world.prefetch(partners[index]);
    }
    for (const EntityId partner : partners)
        prefetchSlots(m_store, m_world.find<Behaviours>(partner));
}

} // namespace assay
