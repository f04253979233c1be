#pragma once

#include "base/result.h"
#include "ecs/archetype.h"
#include "ecs/entity_index.h"

#include <map>
#include <memory>

namespace assay {

template <typename... Ts>
inline constexpr bool areDistinct = true;

template <typename First, typename... Rest>
inline constexpr bool areDistinct<First, Rest...> = (!std::is_same_v<First, Rest> && ...) && areDistinct<Rest...>;

/// An archetype store, and a value: a copy shares nothing with the original.
///
/// A structural change (create, destroy, add, remove) invalidates pointers to components, and throws
/// std::logic_error during a pass: put it in a CommandQueue. Passes visit archetypes in the order they were first
/// needed, so their order follows from the calls made and never from the bits that the types were given.
class World {
public:
    static constexpr Query everything{};

    ComponentRegistry& types() { return m_types; }
    [[nodiscard]] const ComponentRegistry& types() const { return m_types; }

    /// Forgets every type's bit. Refused while entities exist, since their signatures would lose their meaning.
    Result<> resetTypes();

    template <Component... Ts>
    Signature signatureOf()
    {
        Signature signature;
        ((signature = signature | m_types.bitFor<Ts>()), ...);
        return signature;
    }

    /// Components are taken by value, so they may be copies of another entity's.
    template <Component... Ts>
    EntityId create(Ts... components)
    {
        static_assert(areDistinct<Ts...>, "an entity has at most one component of a type");
        refuseDuringPass();
        const std::array<std::size_t, sizeof...(Ts)> typeIndexes{m_types.indexFor<Ts>()...};
        std::uint32_t number = 0;
        for (const std::size_t typeIndex : typeIndexes)
            number = neighbour(number, typeIndex);
        Archetype& archetype = m_archetypes[number];
        const EntityId id = m_index.add({number, static_cast<std::uint32_t>(archetype.ids().size())});
        [[maybe_unused]] const std::uint32_t row = archetype.append(id);
        [[maybe_unused]] std::size_t next = 0;
        (std::construct_at(archetype.column<Ts>(typeIndexes[next++]) + row, components), ...);
        ++m_size;
        return id;
    }

    /// Serves every kind of entity. False if it was already gone.
    bool destroy(EntityId id);

    /// Adds the component, or overwrites it. False if the entity is gone.
    template <Component T>
    bool add(EntityId id, T component)
    {
        EntityPlace place = m_index.find(id);
        if (place.archetype == EntityPlace::nowhere)
            return false;
        const std::size_t typeIndex = m_types.indexFor<T>();
        if (!m_archetypes[place.archetype].signature().has(typeIndex))
            place = toggle(id, typeIndex);
        std::construct_at(m_archetypes[place.archetype].column<T>(typeIndex) + place.row, component);
        return true;
    }

    /// False if the entity is gone or has no such component.
    template <Component T>
    bool remove(EntityId id)
    {
        if (!find<T>(id))
            return false;
        toggle(id, m_types.find<T>());
        return true;
    }

    /// Null if the entity is gone or has no such component.
    template <Component T>
    [[nodiscard]] T* find(EntityId id)
    {
        return locate<T>(id);
    }

    template <Component T>
    [[nodiscard]] const T* find(EntityId id) const
    {
        return locate<const T>(id);
    }

    /// Starts fetching the entity's components into the cache, if it has not gone.
    void prefetch(EntityId id) const
    {
        if (const EntityPlace place = m_index.find(id); place.archetype != EntityPlace::nowhere)
            m_archetypes[place.archetype].prefetchRow(place.row);
    }

    /// Calls `visit(EntityId, Ts&...)` for each entity that has all of `Ts` and also matches `filter`.
    template <Component... Ts, typename Visit>
    void each(Visit&& visit, const Query& filter = everything)
    {
        eachArchetype<Ts...>(rowByRow<Ts...>(visit), filter);
    }

    template <Component... Ts, typename Visit>
    void each(Visit&& visit, const Query& filter = everything) const
    {
        visitArchetypes<const Ts...>(rowByRow<const Ts...>(visit), filter, std::index_sequence_for<Ts...>());
    }

    /// Calls `visit(std::span<const EntityId>, std::span<Ts>...)` for each archetype that has all of `Ts`, for a pass
    /// that needs to see more than one row at a time.
    template <Component... Ts, typename Visit>
    void eachArchetype(Visit&& visit, const Query& filter = everything)
    {
        const PassGuard guard(m_openPasses);
        visitArchetypes<Ts...>(visit, filter, std::index_sequence_for<Ts...>());
    }

    [[nodiscard]] std::size_t count(const Query& query) const;

    template <Component T>
    [[nodiscard]] std::size_t count() const
    {
        std::size_t total = 0;
        for (const std::uint32_t number : archetypesWith(m_types.find<T>()))
            total += m_archetypes[number].ids().size();
        return total;
    }

    [[nodiscard]] bool contains(EntityId id) const { return m_index.find(id).archetype != EntityPlace::nowhere; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] EntityId nextId() const { return m_index.nextId(); }

    /// The memory held for entities, which stops growing once their number does.
    [[nodiscard]] std::size_t reservedBytes() const;

private:
    class PassGuard {
    public:
        explicit PassGuard(int& openPasses) : m_count(openPasses) { ++m_count; }
        PassGuard(const PassGuard&) = delete;
        PassGuard& operator=(const PassGuard&) = delete;
        ~PassGuard() { --m_count; }

    private:
        int& m_count;
    };

    template <typename T>
    [[nodiscard]] T* locate(EntityId id) const
    {
        const EntityPlace place = m_index.find(id);
        if (place.archetype == EntityPlace::nowhere)
            return nullptr;
        T* column = m_archetypes[place.archetype].template column<T>(m_types.find<T>());
        return column ? column + place.row : nullptr;
    }

    [[nodiscard]] std::span<const std::uint32_t> archetypesWith(std::size_t typeIndex) const
    {
        return typeIndex < m_archetypesByType.size() ? m_archetypesByType[typeIndex] : std::span<const std::uint32_t>();
    }

    template <typename... Ts, typename Visit, std::size_t... Positions>
    void visitArchetypes(Visit&& visit, const Query& filter, std::index_sequence<Positions...> /*positions*/) const
    {
        [[maybe_unused]] const std::array<std::size_t, sizeof...(Ts)> typeIndexes{m_types.find<Ts>()...};
        // Only those of the rarest type are looked at.
        std::span<const std::uint32_t> candidates = m_everyArchetype;
        [[maybe_unused]] const auto narrowTo = [&](std::span<const std::uint32_t> others) {
            candidates = others.size() < candidates.size() ? others : candidates;
        };
        (narrowTo(archetypesWith(typeIndexes[Positions])), ...);

        for (const std::uint32_t number : candidates) {
            const Archetype& archetype = m_archetypes[number];
            const std::span<const EntityId> ids = archetype.ids();
            if (!ids.empty() && (archetype.column<Ts>(typeIndexes[Positions]) && ...) &&
                (&filter == &everything || filter.matches(archetype.signature())))
                visit(ids, std::span(archetype.column<Ts>(typeIndexes[Positions]), ids.size())...);
        }
    }

    template <typename... Ts, typename Visit>
    static auto rowByRow(Visit& visit)
    {
        return [&visit](std::span<const EntityId> ids, std::span<Ts>... columns) {
            for (std::size_t row = 0; row < ids.size(); ++row)
                visit(ids[row], columns[row]...);
        };
    }

    /// The archetype that differs from the given one by that one type.
    std::uint32_t neighbour(std::uint32_t archetype, std::size_t typeIndex)
    {
        const std::uint32_t known = m_neighbours[archetype][typeIndex];
        return known != 0 ? known - 1 : linkNeighbour(archetype, typeIndex);
    }

    void refuseDuringPass() const
    {
        if (m_openPasses != 0) [[unlikely]]
            throwChangeDuringPass();
    }

    [[noreturn]] static void throwChangeDuringPass();
    std::uint32_t linkNeighbour(std::uint32_t archetype, std::size_t typeIndex);
    void addArchetype(const Signature& signature);
    EntityPlace toggle(EntityId id, std::size_t typeIndex);

    ComponentRegistry m_types;
    EntityIndex m_index;
    std::vector<Archetype> m_archetypes{Archetype({}, m_types)};
    std::map<Signature, std::uint32_t> m_archetypeNumbers{{Signature(), 0}};
    // Numbers of archetypes, rising:
    std::vector<std::uint32_t> m_everyArchetype{0};
    std::vector<std::vector<std::uint32_t>> m_archetypesByType;
    /// For each archetype and type: the neighbour's number plus one, or zero until it is first needed.
    std::vector<std::array<std::uint32_t, maxComponentTypes>> m_neighbours{1};
    std::size_t m_size = 0;
    int m_openPasses = 0;
};

} // namespace assay
