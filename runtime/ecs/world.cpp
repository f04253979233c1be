#include "ecs/world.h"

#include <fmt/format.h>

#include <stdexcept>

namespace assay {

Result<> World::resetTypes()
{
    if (m_size != 0)
        return Failure{fmt::format("component types cannot be reset while entities exist; there are {}", m_size)};
    World fresh;
    fresh.m_index = std::move(m_index); // Ids stay spent.
    *this = std::move(fresh);
    return {};
}

bool World::destroy(EntityId id)
{
    refuseDuringPass();
    const EntityPlace place = m_index.find(id);
    if (place.archetype == EntityPlace::nowhere)
        return false;
    Archetype& archetype = m_archetypes[place.archetype];
    m_index.at(archetype.ids().back()).row = place.row;
    archetype.remove(place.row);
    m_index.remove(id);
    --m_size;
    return true;
}

std::size_t World::count(const Query& query) const
{
    std::size_t total = 0;
    for (const Archetype& archetype : m_archetypes)
        total += query.matches(archetype.signature()) ? archetype.ids().size() : 0;
    return total;
}

std::size_t World::reservedBytes() const
{
    std::size_t total = m_index.reservedBytes();
    for (const Archetype& archetype : m_archetypes)
        total += archetype.reservedBytes();
    return total;
}

void World::throwChangeDuringPass()
{
    throw std::logic_error("entities and components cannot come or go during a pass; use a CommandQueue");
}

std::uint32_t World::linkNeighbour(std::uint32_t archetype, std::size_t typeIndex)
{
    Signature signature = m_archetypes[archetype].signature();
    signature.flip(typeIndex);
    const auto [entry, isNew] = m_archetypeNumbers.emplace(signature, m_archetypes.size());
    if (isNew)
        addArchetype(signature);
    m_neighbours[archetype][typeIndex] = entry->second + 1;
    return entry->second;
}

void World::addArchetype(const Signature& signature)
{
    const auto number = static_cast<std::uint32_t>(m_archetypes.size());
    m_archetypes.emplace_back(signature, m_types);
    m_neighbours.emplace_back();
    m_everyArchetype.push_back(number);
    m_archetypesByType.resize(m_types.assignedCount());
    for (std::size_t type = 0; type < m_archetypesByType.size(); ++type) {
        if (signature.has(type))
            m_archetypesByType[type].push_back(number);
    }
}

EntityPlace World::toggle(EntityId id, std::size_t typeIndex)
{
    refuseDuringPass();
    EntityPlace& place = m_index.at(id);
    const std::uint32_t from = place.archetype;
    const std::uint32_t fromRow = place.row;
    const std::uint32_t to = neighbour(from, typeIndex);
    const auto toRow = static_cast<std::uint32_t>(m_archetypes[to].ids().size());
    EntityPlace& last = m_index.at(m_archetypes[from].ids().back());
    last.row = fromRow;
    place = {to, toRow};
    m_archetypes[from].moveRow(fromRow, m_archetypes[to]);
    return {to, toRow};
}

} // namespace assay
