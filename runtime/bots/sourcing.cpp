#include "bots/sourcing.h"

namespace assay {
namespace {

// Rough prices, in seconds, for what the content does not state.
constexpr double findingACell = 1.5;
constexpr double findingADiscovery = 30;
constexpr double meetingAVillager = 40;
/// The miner digs on while a machine works, so its time counts for little.
constexpr double shareOfCraftTime = 0.2;

bool improve(Supply& known, Supply other, double yield)
{
    other.effort.seconds /= yield;
    if (!other.effort.isPossible() || other.effort >= known.effort)
        return false;
    known = other;
    return true;
}

int tierOfCommonestRock(const EconomyContent& content, const MineLayer& layer)
{
    const auto commonest = std::ranges::max_element(layer.materials.entries, {}, &MaterialWeights::Entry::share);
    return commonest == layer.materials.entries.end() ? 0 : content.materials[commonest->material].tier;
}

} // namespace

void Effort::add(const Effort& other, double times)
{
    activations = std::max(activations, other.activations);
    toolTiers = std::max(toolTiers, other.toolTiers);
    seconds += other.seconds * times;
}

Sourcing::Sourcing(const Economy& economy, const Terrain& terrain)
    : m_materials(economy.content->materials), m_machines(economy.content->machines),
      m_recipes(economy.content->recipes, Effort::impossible()), m_products(economy.content->recipes),
      m_discoveries(economy.content->discoveries, Effort::impossible())
{
    const EconomyContent& content = *economy.content;
    for (const Id<Recipe> recipe : content.recipes.all()) {
        const Product& product = content.recipes[recipe].product;
        if (product.category == RecipeCategory::Material)
            m_products[recipe].material = content.materials.idOf(product.name);
        else if (product.category == RecipeCategory::Machine)
            m_products[recipe].machine = content.machines.idOf(product.name);
        else if (product.category == RecipeCategory::Tool)
            m_products[recipe].tool = content.tools.idOf(product.name);
    }
    addDigging(economy, terrain);

    // A loop of recipes that gains would get cheaper for ever, so the rounds are limited.
    constexpr int mostRounds = 64;
    bool hasImproved = true;
    for (int round = 0; round < mostRounds && std::exchange(hasImproved, false); ++round) {
        for (const Id<Recipe> recipe : content.recipes.all())
            hasImproved |= improveByRecipe(recipe, economy);
        for (const Id<Trade> trade : content.trades.all())
            hasImproved |= improveByTrade(trade, economy);
    }
}

void Sourcing::addDigging(const Economy& economy, const Terrain& terrain)
{
    const EconomyContent& content = *economy.content;
    const Tool& tool = economy.tools.held();
    PerRow<MineLayer, int> tierToReach(content.layers);
    int tierSoFar = tool.maxMaterialTier;
    for (int depth = 0; depth < terrain.depth(); depth = content.layers[content.layerAt(depth)].depthEnd) {
        const MineLayer& layer = content.layers[content.layerAt(depth)];
        tierToReach[content.layerAt(depth)] = tierSoFar;
        for (const MaterialWeights::Entry& entry : layer.materials.entries) {
            const Material& rock = content.materials[entry.material];
            if (terrain.cellsLeft(entry.material) == 0 || rock.yieldCount == 0)
                continue;
            const Effort cell{.toolTiers = std::max(tierSoFar, rock.tier) - tool.maxMaterialTier,
                              .seconds = toSeconds(tool.digTicks(rock)) + findingACell};
            for (const MaterialWeights::Entry& drop : rock.yields.entries)
                improve(m_materials[drop.material], {cell}, drop.share * rock.yieldCount);
        }
        tierSoFar = std::max(tierSoFar, tierOfCommonestRock(content, layer));
    }
    for (const BuriedDiscovery& buried : terrain.discoveries()) {
        const Id<Material> rock = terrain.materialAt(buried.cell);
        const int tier =
            std::max(tierToReach[content.layerAt(buried.cell.depth)], rock ? content.materials[rock].tier : 0);
        m_discoveries[buried.discovery] = {.toolTiers = tier - tool.maxMaterialTier, .seconds = findingADiscovery};
    }
}

Effort Sourcing::effortOf(const Amounts& cost) const
{
    Effort total;
    for (const auto& [material, amount] : cost)
        total.add(m_materials[material].effort, static_cast<double>(amount));
    return total;
}

bool Sourcing::improveByRecipe(Id<Recipe> id, const Economy& economy)
{
    const Recipe& recipe = economy.content->recipes[id];
    const Workshop& workshop = economy.workshop;
    if (economy.queue.isAtLimit(id))
        return false;
    Effort effort{.seconds = toSeconds(recipe.craftTicks) * shareOfCraftTime};
    for (const auto& [material, amount] : recipe.inputs) {
        // Stock that nothing supplies, such as a reward, is as good as any while it lasts.
        if (m_materials[material].effort.isPossible() || !economy.inventory.hasEnough(material, amount))
            effort.add(m_materials[material].effort, static_cast<double>(amount));
    }
    if (recipe.machine && workshop.placedCount(recipe.machine) + workshop.cratedCount(recipe.machine) == 0)
        effort.add(m_machines[recipe.machine].effort);
    if (recipe.discovery && !economy.unlocks.hasFound(recipe.discovery))
        effort.add(m_discoveries[recipe.discovery]);
    effort.add({.activations = recipe.activationsNeeded - workshop.activations()});
    m_recipes[id] = effort;

    if (const Id<Material> material = materialOf(id))
        return improve(m_materials[material], {effort, id}, recipe.product.count);
    return machineOf(id) && improve(m_machines[machineOf(id)], {effort, id}, 1);
}

bool Sourcing::improveByTrade(Id<Trade> id, const Economy& economy)
{
    const Trade& trade = economy.content->trades[id];
    if (trade.playerGets.amount == 0 || trade.weight == 0)
        return false;
    Effort effort{.seconds = meetingAVillager};
    effort.add(m_materials[trade.playerGives.material].effort, static_cast<double>(trade.playerGives.amount));
    if (!economy.market.bell(trade.building).isBuilt)
        effort.add(effortOf(economy.content->buildings[trade.building].cost));
    return improve(m_materials[trade.playerGets.material], {.effort = effort, .trade = id},
                   static_cast<double>(trade.playerGets.amount));
}

} // namespace assay
