#pragma once

#include "economy/inventory.h"

namespace assay {

/// One layer of the miner's picture.
struct WornItem {
    Id<Cosmetic> item;
    Color color; ///< The slot's dye, or the item's own colour.
};

/// What the miner wears: an item and perhaps a dye in each slot.
class Wardrobe {
public:
    explicit Wardrobe(const EconomyContent& content);

    /// Raises CosmeticUnlocked if it was locked.
    void unlock(Id<Cosmetic> item, GameEvents& events);
    Result<> wear(Id<Cosmetic> item);

    /// A dye is paid for the first time that it is used. A null one washes the slot.
    Result<> dye(Id<CosmeticSlot> slot, Id<Dye> dye, Inventory& inventory, GameEvents& events);

    [[nodiscard]] bool owns(Id<Cosmetic> item) const { return !m_content->cosmetics[item].isLocked || m_won[item]; }
    [[nodiscard]] bool owns(Id<Dye> dye) const { return m_paidDyes[dye]; }
    /// The slot's default until another is chosen.
    [[nodiscard]] Id<Cosmetic> itemIn(Id<CosmeticSlot> slot) const;
    [[nodiscard]] Id<Dye> dyeIn(Id<CosmeticSlot> slot) const { return m_dyes[slot]; }

    /// In the order of the slots, which is the order to draw them in.
    [[nodiscard]] std::vector<WornItem> outfit() const;

    void transfer(const Archive& archive);

private:
    const EconomyContent* m_content;
    PerRow<Cosmetic, bool> m_won;
    PerRow<Dye, bool> m_paidDyes;
    PerRow<CosmeticSlot, Id<Cosmetic>> m_chosen;
    PerRow<CosmeticSlot, Id<Dye>> m_dyes;
};

} // namespace assay
