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

    /// Calls `visit(EntityId, Ts&...)` for each entity that has all of `Ts` and also matches `filter`.
    template <Component... Ts, typename Visit>
    void each(Visit&& visit, const Query& filter = {})
    {
        eachArchetype<Ts...>(rowByRow<Ts...>(visit), filter);
    }

    template <Component... Ts, typename Visit>
    void each(Visit&& visit, const Query& filter = {}) const
    {
        visitArchetypes<const Ts...>(rowByRow<const Ts...>(visit), filter, std::index_sequence_for<Ts...>());
    }

    /// Calls `visit(std::span<const EntityId>, std::span<Ts>...)` for each archetype that has all of `Ts`, for a pass
    /// that needs to see more than one row at a time.
    template <Component... Ts, typename Visit>
    void eachArchetype(Visit&& visit, const Query& filter = {})
    {
        const PassGuard guard(m_openPasses);
        visitArchetypes<Ts...>(visit, filter, std::index_sequence_for<Ts...>());
    }

    [[nodiscard]] std::size_t count(const Query& query) const;

    template <Component T>
    [[nodiscard]] std::size_t count() const
    {
        const std::size_t index = m_types.find<T>();
        return index == ComponentRegistry::unseen ? 0 : count({.required = Signature::ofBit(index)});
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

    template <typename... Ts, typename Visit, std::size_t... Positions>
    void visitArchetypes(Visit&& visit, Query query, std::index_sequence<Positions...> /*positions*/) const
    {
        const std::array<std::size_t, sizeof...(Ts)> typeIndexes{m_types.find<Ts>()...};
        for (const std::size_t typeIndex : typeIndexes) {
            if (typeIndex == ComponentRegistry::unseen)
                return;
            query.required = query.required | Signature::ofBit(typeIndex);
        }
        for (const Archetype& archetype : m_archetypes) {
            if (!archetype.ids().empty() && query.matches(archetype.signature()))
                visit(archetype.ids(),
                      std::span(archetype.column<Ts>(typeIndexes[Positions]), archetype.ids().size())...);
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
    EntityPlace toggle(EntityId id, std::size_t typeIndex);

    ComponentRegistry m_types;
    EntityIndex m_index;
    std::vector<Archetype> m_archetypes{Archetype({}, m_types)};
    std::map<Signature, std::uint32_t> m_archetypeNumbers{{Signature(), 0}};
    /// For each archetype and type: the neighbour's number plus one, or zero until it is first needed.
    std::vector<std::array<std::uint32_t, maxComponentTypes>> m_neighbours{1};
    std::size_t m_size = 0;
    int m_openPasses = 0;
};

} // namespace assay
