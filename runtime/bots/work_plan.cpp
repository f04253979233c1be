#include "bots/work_plan.h"

namespace assay {
namespace {

/// Takes up to `amount` from `stock`, and returns what it took.
std::int64_t takeFrom(std::int64_t& stock, std::int64_t amount)
{
    const std::int64_t taken = std::min(stock, amount);
    stock -= taken;
    return taken;
}

} // namespace

WorkPlan::WorkPlan(const Economy& economy, const Sourcing& sourcing, bool isOnSurface)
    : m_economy(economy), m_content(*economy.content), m_sourcing(sourcing), m_isOnSurface(isOnSurface),
      m_spare(m_content.materials), m_expected(m_content.materials), m_isMachineExpected(m_content.machines),
      m_isBellExpected(m_content.buildings), m_worth(m_content.materials), m_discoveryWorth(m_content.discoveries)
{
    for (const Id<Material> material : m_content.materials.all())
        m_spare[material] = economy.inventory.amount(material);
    for (const CraftOrder& order : economy.queue.orders()) {
        if (order.recipe)
            expect(order.recipe, order.product.count);
        if (order.machine && economy.workshop.placedCount(order.machine) == 0)
            wishMachine(order.machine);
    }
}

void WorkPlan::expect(Id<Recipe> recipe, std::int64_t count)
{
    if (const Id<Material> material = m_sourcing.materialOf(recipe))
        m_expected[material] += count;
    else if (const Id<Machine> machine = m_sourcing.machineOf(recipe))
        m_isMachineExpected[machine] = true;
    else if (const Id<Tool> tool = m_sourcing.toolOf(recipe))
        m_expectedToolTier = std::max(m_expectedToolTier, m_content.tools[tool].maxMaterialTier);
}

void WorkPlan::wishCraft(Id<Recipe> recipe, std::int64_t times)
{
    if (--m_stepsLeft < 0)
        return;
    const Recipe& needs = m_content.recipes[recipe];
    if (needs.machine)
        wishMachine(needs.machine);

    times = std::min<std::int64_t>(times, m_content.queueLimit);
    std::int64_t affordable = times;
    for (const auto& [material, amount] : needs.inputs)
        affordable = std::min(affordable, obtain(material, amount * times) / amount);
    if (needs.discovery && !m_economy.unlocks.hasFound(needs.discovery)) {
        m_discoveryWorth[needs.discovery] = std::max(m_discoveryWorth[needs.discovery], m_weight);
        noteLack({WaitReason::Discovery});
    }
    if (affordable > 0 && m_economy.canOrder(recipe))
        commands.insert(commands.end(), static_cast<std::size_t>(affordable),
                        CraftRecipe{m_content.recipes.name(recipe)});
    expect(recipe, needs.product.count * times);
}

bool WorkPlan::wishMachine(Id<Machine> machine)
{
    if (m_economy.workshop.placedCount(machine) > 0)
        return true;
    if (m_isMachineExpected[machine])
        return false;
    m_isMachineExpected[machine] = true;
    if (m_economy.workshop.cratedCount(machine) > 0) {
        makeRoomForMachine();
        commands.emplace_back(PlaceMachine{m_content.machines.name(machine)});
    } else if (const Id<Recipe> recipe = m_sourcing.of(machine).recipe) {
        wishCraft(recipe);
    }
    return false;
}

void WorkPlan::makeRoomForMachine()
{
    const Workshop& workshop = m_economy.workshop;
    const auto idle = std::ranges::find_if(workshop.placed(), [&](Id<Machine> machine) {
        return std::ranges::count(m_economy.queue.orders(), machine, &CraftOrder::machine) == 0;
    });
    if (!workshop.hasFreePlot() && idle != workshop.placed().end())
        commands.emplace_back(PackMachine{m_content.machines.name(*idle)});
}

void WorkPlan::wishToolTier(int tier)
{
    const int heldTier = m_economy.tools.held().maxMaterialTier;
    if (heldTier >= tier || expectsTool(tier) || std::ranges::count(m_wishedToolTiers, tier) > 0)
        return;
    m_wishedToolTiers.push_back(tier);
    Id<Recipe> easiest;
    for (const Id<Recipe> recipe : m_content.recipes.all()) {
        const Id<Tool> tool = m_sourcing.toolOf(recipe);
        const Effort& effort = m_sourcing.effortOf(recipe);
        if (tool && m_content.tools[tool].maxMaterialTier >= tier && effort.isPossible() &&
            heldTier + effort.toolTiers < tier && (!easiest || effort < m_sourcing.effortOf(easiest)))
            easiest = recipe;
    }
    if (!easiest)
        return;
    // The tool that it takes to make this one comes first, or this one would seem to cover it.
    wishToolTier(heldTier + m_sourcing.effortOf(easiest).toolTiers);
    wishCraft(easiest);
}

void WorkPlan::wishBell(Id<Building> building)
{
    if (m_economy.market.bell(building).isBuilt || m_isBellExpected[building])
        return;
    m_isBellExpected[building] = true;
    if (const Id<Building> earlier = m_content.buildings[building].earlier)
        wishBell(earlier);
    if (wishStock(m_content.buildings[building].cost) && m_economy.market.canBeBuilt(building))
        commands.emplace_back(BuildBell{m_content.buildings.name(building)});
}

bool WorkPlan::wishStock(const Amounts& cost)
{
    bool isCovered = true;
    for (const auto& [material, amount] : cost)
        isCovered &= obtain(material, amount) == amount;
    return isCovered;
}

std::int64_t WorkPlan::obtain(Id<Material> material, std::int64_t amount)
{
    const std::int64_t inStock = takeFrom(m_spare[material], amount);
    std::int64_t lacking = amount - inStock;
    lacking -= takeFrom(m_expected[material], lacking);
    if (lacking > 0) {
        supply(material, lacking);
        takeFrom(m_expected[material], lacking);
    }
    return inStock;
}

void WorkPlan::supply(Id<Material> material, std::int64_t amount)
{
    const Supply& way = m_sourcing.of(material);
    m_worth[material] = std::max(m_worth[material], m_weight);
    if (way.recipe) {
        const int batch = m_content.recipes[way.recipe].product.count;
        wishCraft(way.recipe, (amount + batch - 1) / batch);
    } else if (way.trade) {
        wishTrade(way.trade);
    } else {
        if (way.effort.isPossible())
            wishToolTier(m_economy.tools.held().maxMaterialTier + way.effort.toolTiers);
        noteLack({WaitReason::Material, material});
    }
}

void WorkPlan::noteLack(Wait wait)
{
    if (m_weight > m_greatestLack.weight)
        m_greatestLack = {wait, m_weight};
}

void WorkPlan::wishTrade(Id<Trade> trade)
{
    if (--m_stepsLeft < 0)
        return;
    const Trade& terms = m_content.trades[trade];
    wishBell(terms.building);
    if (!wishStock({terms.playerGives}) || m_economy.market.lotsOnOffer(trade) == 0)
        return;
    m_wantsToMeetVillager = true;
    if (m_isOnSurface)
        commands.emplace_back(TakeTrade{m_content.trades.name(trade)});
}

void WorkPlan::tradeSpareStock()
{
    const auto hasTwiceOver = [this](const MaterialAmount& part) { return m_spare[part.material] >= 2 * part.amount; };
    for (const Id<Building> building : m_content.buildings.all()) {
        if (m_economy.market.canBeBuilt(building) &&
            std::ranges::all_of(m_content.buildings[building].cost, hasTwiceOver))
            wishBell(building);
    }
    for (const Id<Trade> trade : m_isOnSurface ? m_content.trades.all() : std::span<const Id<Trade>>()) {
        const auto& [building, villagerBuys, gives, gets, lots, weight] = m_content.trades[trade];
        const bool isWorthIt =
            villagerBuys ? hasTwiceOver(gives) : m_worth[gets.material] > 0 && m_spare[gives.material] >= gives.amount;
        if (isWorthIt && m_economy.market.lotsOnOffer(trade) > 0)
            wishTrade(trade);
    }
}

} // namespace assay
