#pragma once

#include "content/archive.h"
#include "economy/events.h"

namespace assay {

/// Amounts of materials by name. Unlike ids, these keep their meaning when the content changes.
using Goods = std::map<std::string, std::int64_t, std::less<>>;

void transferGoods(const Archive& archive, Goods& goods, const EconomyContent& content);

enum class Gain : std::uint8_t { New, Reclaim };

/// The stock of a run, and the only place where it changes. Every change raises InventoryChanged, and a call that is
/// refused changes nothing. Like each system of the economy, it is a value whose content must outlive it.
class Inventory {
public:
    /// Of one material. Up to here every JSON reader keeps a number exact.
    static constexpr std::int64_t capacity = std::int64_t{1} << 53;

    explicit Inventory(const EconomyContent& content) : m_content(&content), m_amounts(content.materials) {}

    /// Zero for a null id.
    [[nodiscard]] std::int64_t amount(Id<Material> material) const { return material ? m_amounts[material] : 0; }
    [[nodiscard]] bool hasEnough(Id<Material> material, std::int64_t needed) const
    {
        return amount(material) >= needed;
    }
    [[nodiscard]] bool hasEnough(const Amounts& cost) const;
    [[nodiscard]] bool hasRoomFor(Id<Material> material, std::int64_t more) const;

    /// Whether the stock covers the inputs, locked or not. False for a null id.
    [[nodiscard]] bool canCraft(Id<Recipe> recipe) const;

    /// Refuses a negative amount and an overflow. A new gain also raises InventoryAdded.
    Result<> add(Id<Material> material, std::int64_t more, GameEvents& events, Gain gain = Gain::New);

    /// Refuses a negative amount, and one that the stock falls short of.
    Result<> remove(Id<Material> material, std::int64_t less, GameEvents& events);

    /// Takes all of the cost or none of it. A refusal says what is lacking.
    Result<> pay(const Amounts& cost, GameEvents& events);

    /// Takes back all of the goods or, if one would overflow, none.
    Result<> reclaim(const Goods& goods, GameEvents& events);

    /// Empties the stock, and gives what it was.
    Goods takeAll(GameEvents& events);

    /// Every material in stock, including any that the content has lost. Those are kept until it has them again.
    [[nodiscard]] Goods saveData() const;

    /// Replaces the stock, and raises InventoryChanged for each material that was or is in it.
    Result<> loadSaveData(const Goods& goods, GameEvents& events);

private:
    void set(Id<Material> material, std::int64_t newAmount, GameEvents& events);

    const EconomyContent* m_content;
    PerRow<Material, std::int64_t> m_amounts;
    Goods m_unknown;
};

} // namespace assay
