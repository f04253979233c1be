#include "economy/inventory.h"

#include "base/text.h"

#include <fmt/format.h>

namespace assay {
namespace {

Result<> checkChange(Id<Material> material, std::int64_t amount)
{
    if (!material)
        return Failure{"there is no such material"};
    if (amount < 0)
        return Failure{fmt::format("an amount cannot be negative, and this is {}", amount)};
    return {};
}

} // namespace

void transferGoods(const Archive& archive, Goods& goods, const EconomyContent& content)
{
    for (const std::string& name : archive.keys()) {
        (void)archive.find(content.materials, name);
        goods[name] = 0;
    }
    for (auto& [name, amount] : goods)
        archive[name].whole(amount, 0, Inventory::capacity);
}

bool Inventory::hasEnough(const Amounts& cost) const
{
    return std::ranges::all_of(cost,
                               [this](const MaterialAmount& part) { return hasEnough(part.material, part.amount); });
}

bool Inventory::hasRoomFor(Id<Material> material, std::int64_t more) const
{
    return more <= capacity - amount(material);
}

bool Inventory::canCraft(Id<Recipe> recipe) const
{
    return recipe && hasEnough(m_content->recipes[recipe].inputs);
}

Result<> Inventory::add(Id<Material> material, std::int64_t more, GameEvents& events, Gain gain)
{
    if (Result<> sound = checkChange(material, more); !sound || more == 0)
        return sound;
    if (!hasRoomFor(material, more))
        return Failure{"there is no room for more " + m_content->materials.displayName(material)};
    set(material, amount(material) + more, events);
    if (gain == Gain::New)
        events.raise(InventoryAdded{material, more});
    return {};
}

Result<> Inventory::remove(Id<Material> material, std::int64_t less, GameEvents& events)
{
    if (Result<> sound = checkChange(material, less); !sound || less == 0)
        return sound;
    return pay({{material, less}}, events);
}

Result<> Inventory::pay(const Amounts& cost, GameEvents& events)
{
    std::vector<std::string> lacking;
    for (const auto& [material, needed] : cost) {
        if (Result<> sound = checkChange(material, needed); !sound)
            return sound;
        if (!hasEnough(material, needed))
            lacking.push_back(
                fmt::format("{} more {}", needed - amount(material), m_content->materials.displayName(material)));
    }
    if (!lacking.empty())
        return Failure{"that needs " + joinWords(lacking, "and")};
    for (const auto& [material, needed] : cost)
        set(material, amount(material) - needed, events);
    return {};
}

Result<> Inventory::reclaim(const Goods& goods, GameEvents& events)
{
    Goods total = saveData();
    for (const auto& [name, more] : goods) {
        if (more < 0 || more > capacity - total[name])
            return Failure{fmt::format("the stock cannot take {} of {}", more, quote(name))};
    }
    for (const auto& [name, more] : goods) {
        if (const Id<Material> material = m_content->materials.idOf(name))
            (void)add(material, more, events, Gain::Reclaim);
        else if (more > 0)
            m_unknown[name] += more;
    }
    return {};
}

Goods Inventory::takeAll(GameEvents& events)
{
    Goods all = saveData();
    (void)loadSaveData({}, events);
    return all;
}

Goods Inventory::saveData() const
{
    Goods goods = m_unknown;
    for (const Id<Material> material : m_content->materials.all()) {
        if (amount(material) > 0)
            goods[m_content->materials.name(material)] = amount(material);
    }
    return goods;
}

Result<> Inventory::loadSaveData(const Goods& goods, GameEvents& events)
{
    Inventory loaded(*m_content);
    GameEvents unheard;
    if (Result<> taken = loaded.reclaim(goods, unheard); !taken)
        return taken;
    m_unknown = std::move(loaded.m_unknown);
    for (const Id<Material> material : m_content->materials.all()) {
        if (amount(material) > 0 || loaded.amount(material) > 0)
            set(material, loaded.amount(material), events);
    }
    return {};
}

void Inventory::set(Id<Material> material, std::int64_t newAmount, GameEvents& events)
{
    m_amounts[material] = newAmount;
    events.raise(InventoryChanged{material, newAmount});
}

} // namespace assay
