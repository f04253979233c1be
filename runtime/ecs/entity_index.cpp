#include "ecs/entity_index.h"

#include <memory>
#include <stdexcept>

namespace assay {

EntityIndex::EntityIndex()
{
    m_places.growTo(pageSize * sizeof(EntityPlace));
    std::uninitialized_fill_n(m_places.data<EntityPlace>(), pageSize, EntityPlace{});
    // The list of pages is the one thing that grows in a steady game. This is room for hours of play.
    m_pages.reserve(2048);
}

void EntityIndex::openPage()
{
    if (m_nextId == EntityId::nullValue)
        throw std::length_error("this world has used every entity id");
    if (m_freePages.empty()) {
        const std::size_t neededBytes = (std::size_t{m_placeCount} + pageSize) * sizeof(EntityPlace);
        if (neededBytes > m_places.size()) {
            m_places.growTo(2 * neededBytes);
            m_freePages.reserve(m_places.size() / sizeof(EntityPlace) / pageSize);
        }
        m_freePages.push_back(m_placeCount);
        m_placeCount += pageSize;
    }
    m_pages.push_back({m_freePages.back(), pageSize});
    m_freePages.pop_back();
}

void EntityIndex::closePage(std::size_t page)
{
    m_freePages.push_back(m_pages[page].firstPlace);
    m_pages[page] = {};
}

} // namespace assay
