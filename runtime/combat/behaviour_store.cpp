#include "combat/behaviour_store.h"

#include "ecs/prefetch.h"

namespace assay {
namespace {

constexpr std::size_t slotsPerPage = 2048;

struct ReleasedLink {
    std::uint32_t page;
    std::uint16_t offset;
    std::uint16_t isList;
};

} // namespace

Behaviours BehaviourStore::add(std::span<const double> slots, HookMask hooks)
{
    if (slots.empty())
        return {};
    Behaviours list = takeRoom(slots.size());
    list.hooks = hooks;
    std::ranges::copy(slots, this->slots(list).begin());
    return list;
}

void BehaviourStore::release(const Behaviours& list)
{
    if (list.slotCount == 0)
        return;
    Behaviours& last = m_released[list.slotCount];
    slots(list)[0] =
        std::bit_cast<double>(ReleasedLink{last.page, last.offset, static_cast<std::uint16_t>(last.slotCount != 0)});
    last = list;
}

void BehaviourStore::clear()
{
    m_pages.assign(1, std::vector<double>(slotsPerPage));
    m_usedOfLastPage = 0;
    m_released.clear();
}

Behaviours BehaviourStore::takeRoom(std::size_t slotCount)
{
    if (m_released.size() <= slotCount)
        m_released.resize(slotCount + 1);
    if (const Behaviours reused = m_released[slotCount]; reused.slotCount != 0) {
        const auto link = std::bit_cast<ReleasedLink>(slots(reused)[0]);
        m_released[slotCount] = link.isList != 0 ? Behaviours{link.page, reused.slotCount, link.offset} : Behaviours{};
        // The next to be taken, which in a crowd has left the cache since it was released.
        prefetch(slots(m_released[slotCount]).data(), slots(m_released[slotCount]).size_bytes());
        return reused;
    }
    if (m_usedOfLastPage + slotCount > slotsPerPage) {
        m_pages.emplace_back(std::max(slotsPerPage, slotCount));
        m_usedOfLastPage = 0;
    }
    const Behaviours fresh{static_cast<std::uint32_t>(m_pages.size() - 1), static_cast<std::uint32_t>(slotCount),
                           static_cast<std::uint16_t>(m_usedOfLastPage)};
    m_usedOfLastPage += slotCount;
    return fresh;
}

} // namespace assay
