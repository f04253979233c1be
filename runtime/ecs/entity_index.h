#pragma once

#include "ecs/byte_buffer.h"
#include "ecs/entity_id.h"

#include <vector>

namespace assay {

/// Where an entity's components are.
struct EntityPlace {
    static constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t archetype = nowhere;
    std::uint32_t row = 0;
};

/// Hands out ids and maps them to places in constant time. Ids are never reused but their memory is: the map is
/// paged, and a page whose ids have all gone serves later ones.
class EntityIndex {
public:
    EntityIndex();

    /// Throws std::length_error once all 2^32 - 1 ids have been handed out.
    EntityId add(EntityPlace place)
    {
        if (m_nextId % pageSize == 0 || m_nextId == EntityId::nullValue) [[unlikely]]
            openPage();
        const EntityId id{m_nextId++};
        at(id) = place;
        return id;
    }

    /// `id` must be live.
    void remove(EntityId id)
    {
        at(id) = {};
        if (--m_pages[id.value / pageSize].unspentIds == 0) [[unlikely]]
            closePage(id.value / pageSize);
    }

    /// `id` must be live.
    EntityPlace& at(EntityId id) { return *slot(id); }

    /// A place that is `nowhere` if the entity is gone or never was.
    [[nodiscard]] EntityPlace find(EntityId id) const { return id.value < m_nextId ? *slot(id) : EntityPlace{}; }

    [[nodiscard]] EntityId nextId() const { return {m_nextId}; }
    [[nodiscard]] std::size_t reservedBytes() const { return m_places.size(); }

private:
    static constexpr std::uint32_t pageSize = 512;

    struct Page {
        std::uint32_t firstPlace = 0; ///< Zero is a page of `nowhere` that all closed pages share.
        std::uint32_t unspentIds = 0; ///< Live, or not yet handed out.
    };

    [[nodiscard]] EntityPlace* slot(EntityId id) const
    {
        return m_places.data<EntityPlace>() + m_pages[id.value / pageSize].firstPlace + id.value % pageSize;
    }

    void openPage();
    void closePage(std::size_t page);

    std::vector<Page> m_pages;
    ByteBuffer m_places;
    std::vector<std::uint32_t> m_freePages;
    std::uint32_t m_placeCount = pageSize;
    std::uint32_t m_nextId = 0;
};

} // namespace assay
