#pragma once

#include "content/behaviour_list.h"

namespace assay {

/// The component by which an entity holds its own packed list of behaviours in a BehaviourStore.
struct Behaviours {
    std::uint32_t page = 0;
    std::uint32_t slotCount = 0;
    std::uint16_t offset = 0;
    HookMask hooks = 0;

    [[nodiscard]] bool has(Hook hook) const { return (hooks & maskOf(hook)) != 0; }
};

/// Holds the entities' lists, which vary in length and so cannot be components. A released list's room goes to the
/// next of the same length. Lists never move, so a hook can add one while it reads its own.
class BehaviourStore {
public:
    BehaviourStore() { clear(); }

    Behaviours add(std::span<const double> slots, HookMask hooks);
    Behaviours add(const BehaviourList& list) { return add(list.slots, list.hooks); }
    void release(const Behaviours& list);
    void clear();

    std::span<double> slots(const Behaviours& list)
    {
        return {m_pages[list.page].data() + list.offset, list.slotCount};
    }
    [[nodiscard]] std::span<const double> slots(const Behaviours& list) const
    {
        return {m_pages[list.page].data() + list.offset, list.slotCount};
    }

private:
    Behaviours takeRoom(std::size_t slotCount);

    std::vector<std::vector<double>> m_pages;
    std::size_t m_usedOfLastPage = 0;
    /// By length, the last list released, or an empty one. Its first slot names the one released before it.
    std::vector<Behaviours> m_released;
};

} // namespace assay
