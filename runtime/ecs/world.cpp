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
    vacate(place);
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
    if (isNew) {
        m_archetypes.emplace_back(signature, m_types);
        m_neighbours.emplace_back();
    }
    m_neighbours[archetype][typeIndex] = entry->second + 1;
    return entry->second;
}

void World::toggle(EntityId id, std::size_t typeIndex)
{
    refuseDuringPass();
    const EntityPlace from = m_index.at(id);
    const std::uint32_t to = neighbour(from.archetype, typeIndex);
    const std::uint32_t row = m_archetypes[to].appendFrom(m_archetypes[from.archetype], from.row);
    vacate(from);
    m_index.at(id) = {to, row};
}

void World::vacate(EntityPlace place)
{
    m_index.at(m_archetypes[place.archetype].remove(place.row)).row = place.row;
}

} // namespace assay
