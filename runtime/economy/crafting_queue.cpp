#include "economy/crafting_queue.h"

#include "base/text.h"

#include <fmt/format.h>

namespace assay {

Result<> CraftingQueue::order(Id<Recipe> recipe, Id<Machine> machine, Inventory& inventory, GameEvents& events)
{
    const Recipe& wanted = m_content->recipes[recipe];
    if (isAtLimit(recipe)) {
        return Failure{fmt::format("{} can be made only {} in a run", m_content->recipes.displayName(recipe),
                                   counted(static_cast<std::size_t>(wanted.maxCrafts), "time"))};
    }
    if (isFull())
        return Failure{"the crafting queue is full"};
    if (Result<> paid = inventory.pay(wanted.inputs, events); !paid)
        return paid;

    Goods taken;
    for (const auto& [material, amount] : wanted.inputs)
        taken[m_content->materials.name(material)] = amount;
    m_orders.push_back(
        {m_nextNumber++, recipe, machine, std::move(taken), wanted.product, wanted.craftTicks, wanted.craftTicks});
    ++m_orderedCounts[recipe];
    return {};
}

Result<> CraftingQueue::cancel(int orderNumber, Inventory& inventory, GameEvents& events)
{
    const auto found = std::ranges::find(m_orders, orderNumber, &CraftOrder::number);
    if (found == m_orders.end())
        return Failure{"that order is no longer open"};
    if (Result<> returned = inventory.reclaim(found->taken, events); !returned)
        return returned;
    if (found->recipe)
        m_orderedCounts[found->recipe] = std::max(m_orderedCounts[found->recipe] - 1, 0);
    m_orders.erase(found);
    return {};
}

bool CraftingQueue::isAtLimit(Id<Recipe> recipe) const
{
    const int limit = m_content->recipes[recipe].maxCrafts;
    return limit > 0 && m_orderedCounts[recipe] >= limit;
}

void CraftingQueue::work(const Workshop& workshop, GameEvents& events)
{
    bool isAnyDone = false;
    for (auto order = m_orders.begin(); order != m_orders.end(); ++order) {
        const auto ahead = std::ranges::count(m_orders.begin(), order, order->machine, &CraftOrder::machine);
        order->isUnderWay = ahead < workshop.stationsAt(order->machine);
        if (order->isUnderWay && --order->ticksLeft == 0) {
            events.raise(CraftFinished{order->recipe, order->product});
            isAnyDone = true;
        }
    }
    if (isAnyDone)
        std::erase_if(m_orders, [](const CraftOrder& order) { return order.ticksLeft == 0; });
}

void CraftingQueue::transfer(const Archive& archive)
{
    constexpr int largestBatch = 1000;
    archive["orders"].list(m_orders, [this](const Archive& one, CraftOrder& order) {
        one["number"].whole(order.number);
        one["recipe"].id(order.recipe, m_content->recipes);
        one["machine"].id(order.machine, m_content->machines);
        transferGoods(one["taken"], order.taken, *m_content);
        one["category"].choice(order.product.category, recipeCategoryNames);
        one["product"].text(order.product.name);
        one["count"].whole(order.product.count, 1, largestBatch);
        one["total_ticks"].whole(order.totalTicks, 1);
        one["ticks_left"].whole(order.ticksLeft, 1, order.totalTicks);
    });
    archive["ordered"].counts(m_orderedCounts, m_content->recipes);
    archive["next_number"].whole(m_nextNumber);
}

} // namespace assay
