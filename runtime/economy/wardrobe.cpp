#include "economy/wardrobe.h"

namespace assay {

Wardrobe::Wardrobe(const EconomyContent& content)
    : m_content(&content), m_won(content.cosmetics), m_paidDyes(content.dyes), m_chosen(content.slots),
      m_dyes(content.slots)
{
}

void Wardrobe::unlock(Id<Cosmetic> item, GameEvents& events)
{
    if (owns(item))
        return;
    m_won[item] = true;
    events.raise(CosmeticUnlocked{item});
}

Result<> Wardrobe::wear(Id<Cosmetic> item)
{
    if (!owns(item))
        return Failure{"the " + m_content->cosmetics.displayName(item) + " has yet to be won"};
    m_chosen[m_content->cosmetics[item].slot] = item;
    return {};
}

Result<> Wardrobe::dye(Id<CosmeticSlot> slot, Id<Dye> dye, Inventory& inventory, GameEvents& events)
{
    if (dye && !owns(dye)) {
        if (Result<> paid = inventory.pay(m_content->dyes[dye].cost, events); !paid)
            return paid;
        m_paidDyes[dye] = true;
    }
    m_dyes[slot] = dye;
    return {};
}

Id<Cosmetic> Wardrobe::itemIn(Id<CosmeticSlot> slot) const
{
    // New content may have moved the chosen item to another slot.
    const Id<Cosmetic> chosen = m_chosen[slot];
    return chosen && m_content->cosmetics[chosen].slot == slot ? chosen : m_content->slots[slot].defaultItem;
}

std::vector<WornItem> Wardrobe::outfit() const
{
    std::vector<WornItem> worn;
    for (const Id<CosmeticSlot> slot : m_content->slots.all()) {
        if (const Id<Cosmetic> item = itemIn(slot))
            worn.push_back(
                {item, m_dyes[slot] ? m_content->dyes[m_dyes[slot]].color : m_content->cosmetics[item].color});
    }
    return worn;
}

void Wardrobe::transfer(const Archive& archive)
{
    archive["won"].flags(m_won, m_content->cosmetics);
    archive["paid_dyes"].flags(m_paidDyes, m_content->dyes);
    archive["chosen"].perRow(m_chosen, m_content->slots,
                             [this](const Archive& one, Id<Cosmetic>& item) { one.id(item, m_content->cosmetics); });
    archive["dyes"].perRow(m_dyes, m_content->slots,
                           [this](const Archive& one, Id<Dye>& dye) { one.id(dye, m_content->dyes); });
}

} // namespace assay
