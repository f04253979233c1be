#include "bots/planner_bot.h"

namespace assay {
namespace {

constexpr double weightOfLaterNeeds = 0.25;
constexpr double restedHealth = 0.95;

/// New weapons until there are enough to compare, and then more of whichever does the most for its tier.
int bestOffer(const Game& game)
{
    constexpr std::size_t enoughWeapons = 5;
    const Tower& tower = game.arena().tower();
    const auto promise = [&](Id<WeaponKind> weapon) {
        const int tier = tower.tierOf(weapon);
        if (tier == 0)
            return tower.loadout.size() < enoughWeapons ? std::numeric_limits<double>::infinity() : 0;
        return tower.tallies[weapon.index()].damage / tier;
    };
    const std::span<const Id<WeaponKind>> offers = game.progress().offers();
    return static_cast<int>(std::ranges::max_element(offers, {}, promise) - offers.begin());
}

bool mustComeUp(const EconomyContent& content, const Miner& miner)
{
    // Tunnels wind, and a dig may be under way.
    constexpr double winding = 2;
    constexpr double secondsToTurnBack = 3;
    double damage = 0;
    for (int depth = 0; depth <= miner.cell.depth; ++depth) {
        const double seconds =
            winding * toSeconds(content.miner.walkTicks) + (depth == miner.cell.depth ? secondsToTurnBack : 0);
        damage += content.layers[content.layerAt(depth)].hazardPerSecond * seconds;
    }
    return miner.health * content.miner.hp < damage;
}

void wishForAstrolabe(const Economy& economy, WorkPlan& plan)
{
    const EconomyContent& content = *economy.content;
    plan.setWeight(1);
    if (!plan.wishMachine(content.astrolabe))
        plan.setWeight(0.5);
    if (plan.wishStock(content.activationCost(economy.workshop.activations())) &&
        economy.workshop.placedCount(content.astrolabe) > 0)
        plan.commands.emplace_back(ActivateAstrolabe{});
}

Wait waitOf(const Game& game, const WorkPlan& plan)
{
    const Miner& miner = game.mine().miner();
    if (!miner.isAlive())
        return {WaitReason::Respawn};
    if (plan.wantsToMeetVillager())
        return {WaitReason::Villager};
    const bool isComingUp = !miner.route.empty() && miner.route.front().isOnSurface();
    if ((isComingUp || miner.cell.isOnSurface()) && miner.health < restedHealth)
        return {WaitReason::Healing};
    const bool isCrafting = !game.economy().queue.orders().empty();
    return isCrafting && plan.greatestLack().weight <= weightOfLaterNeeds ? Wait{WaitReason::Crafting}
                                                                          : plan.greatestLack().wait;
}

} // namespace

std::vector<Command> PlannerBot::decide(const Game& game)
{
    if (game.tick() % m_skill.reactionTicks != 0)
        return {};
    const Economy& economy = game.economy();
    if (const Id<Tool> best = economy.tools.best();
        best && economy.content->tools[best].isBetterThan(economy.tools.held()))
        return {HoldTool{economy.content->tools.name(best)}};

    refreshSourcing(game);
    WorkPlan plan(economy, *m_sourcing, game.mine().miner().cell.isOnSurface());
    wishForEverything(game, plan);

    const bool isCareless = m_random.chance(m_skill.mistakeChance);
    if (const Progress& progress = game.progress(); progress.isCrateOpen())
        plan.commands.emplace_back(
            PickOffer{isCareless ? static_cast<int>(m_random.below(progress.offers().size())) : bestOffer(game)});
    else if (progress.pendingLevelUps() > 0)
        plan.commands.emplace_back(OpenCrate{});
    if (const std::optional<MineCell> cell = whereToGo(game, plan, isCareless))
        plan.commands.emplace_back(GoTo{*cell});
    m_wait = waitOf(game, plan);
    return std::move(plan.commands);
}

void PlannerBot::refreshSourcing(const Game& game)
{
    constexpr std::int64_t longestTicks = 10 * ticksPerSecond;
    const Economy& economy = game.economy();
    const std::uint64_t state =
        hashOf(economy.content->version, economy.tools.heldId().index(), economy.workshop.activations(),
               economy.statistics.discoveries, game.tick() / longestTicks);
    if (std::exchange(m_sourcedState, state) != state || !m_sourcing)
        m_sourcing.emplace(economy, game.mine().terrain());
}

void PlannerBot::wishForEverything(const Game& game, WorkPlan& plan) const
{
    const Economy& economy = game.economy();
    const bool defendsFirst = m_style.defenceWeight > 1;
    wishForTools(economy, plan);
    if (defendsFirst)
        wishForDefence(game, plan);
    wishForAstrolabe(economy, plan);
    if (!defendsFirst)
        wishForDefence(game, plan);

    // What later activations need is worth picking up on the way.
    plan.setWeight(weightOfLaterNeeds);
    if (const int next = economy.workshop.activations() + 1; next < economy.content->activationsToWin)
        plan.wishStock(economy.content->activationCost(next));
    plan.tradeSpareStock();
}

void PlannerBot::wishForTools(const Economy& economy, WorkPlan& plan) const
{
    constexpr double secondsOfWarning = 15;
    constexpr double secondsWorthPlanningFor = 90;
    const EconomyContent& content = *economy.content;
    const Id<Tool> heldId = economy.tools.heldId();
    const Tool& held = economy.tools.held();
    plan.setWeight(1.5);
    if (m_isWalledIn)
        plan.wishToolTier(held.maxMaterialTier + 1);
    if (plan.expectsTool(held.maxMaterialTier))
        return;

    const auto isSpare = [&](Id<Tool> tool) {
        return economy.tools.stackOf(tool).count > (tool == heldId ? 1 : 0) &&
               content.tools[tool].maxMaterialTier >= held.maxMaterialTier;
    };
    const bool needsSpare = heldId && economy.tools.durabilityLeft(heldId) < held.digPower * secondsOfWarning &&
                            std::ranges::none_of(content.tools.all(), isSpare);
    Id<Recipe> choice;
    double bestGain = needsSpare ? -std::numeric_limits<double>::infinity() : 0;
    for (const Id<Recipe> recipe : content.recipes.all()) {
        if (!m_sourcing->toolOf(recipe) || !m_sourcing->effortOf(recipe).isWithinReach())
            continue;
        const Tool& tool = content.tools[m_sourcing->toolOf(recipe)];
        const double work = std::min(tool.maxDurability, held.digPower * secondsWorthPlanningFor);
        const double gain = work / held.digPower - work / tool.digPower - m_sourcing->effortOf(recipe).seconds;
        if (tool.maxMaterialTier >= held.maxMaterialTier && gain > bestGain) {
            choice = recipe;
            bestGain = gain;
        }
    }
    if (choice)
        plan.wishCraft(choice);
}

void PlannerBot::wishForDefence(const Game& game, WorkPlan& plan) const
{
    const Economy& economy = game.economy();
    const Tower& tower = game.arena().tower();
    const auto isRepair = [](const CraftOrder& order) { return order.product.category == RecipeCategory::Repair; };
    plan.setWeight(m_style.defenceWeight);
    if (tower.hp < tower.maxHp * m_style.repairBelow && std::ranges::none_of(economy.queue.orders(), isRepair)) {
        if (const Id<Recipe> repair = bestValue(economy, RecipeCategory::Repair))
            plan.wishCraft(repair);
    }

    int modCount = 0;
    for (const Id<Recipe> recipe : economy.content->recipes.all()) {
        if (economy.content->recipes[recipe].product.category == RecipeCategory::TowerMod)
            modCount += economy.queue.orderedCount(recipe);
    }
    if (modCount + 1 <= m_style.modsPerMinute * toSeconds(game.tick()) / 60) {
        if (const Id<Recipe> mod = bestValue(economy, RecipeCategory::TowerMod))
            plan.wishCraft(mod);
    }
}

/// Of the recipes within reach, the one that gives the most for the time it would take. Stock in hand takes none.
Id<Recipe> PlannerBot::bestValue(const Economy& economy, RecipeCategory category) const
{
    Id<Recipe> best;
    double leastSeconds = std::numeric_limits<double>::infinity();
    for (const Id<Recipe> recipe : economy.content->recipes.all()) {
        const Product& product = economy.content->recipes[recipe].product;
        if (product.category != category || !m_sourcing->effortOf(recipe).isWithinReach() ||
            economy.queue.isAtLimit(recipe))
            continue;
        const double seconds = (economy.canOrder(recipe) ? 1 : m_sourcing->effortOf(recipe).seconds) / product.count;
        if (seconds < leastSeconds) {
            best = recipe;
            leastSeconds = seconds;
        }
    }
    return best;
}

std::optional<MineCell> PlannerBot::whereToGo(const Game& game, const WorkPlan& plan, bool isCareless)
{
    const EconomyContent& content = game.content().economy;
    const Miner& miner = game.mine().miner();
    const MineCell above{miner.cell.x, MineCell::surface};
    if (!miner.isAlive() || (!miner.route.empty() && miner.route.front().isOnSurface()))
        return std::nullopt;
    if (!isCareless && !miner.cell.isOnSurface() && (mustComeUp(content, miner) || plan.wantsToMeetVillager()))
        return above;
    if (miner.isBusy() ||
        (miner.cell.isOnSurface() && miner.health < restedHealth && content.miner.healingPerSecond > 0))
        return std::nullopt;
    if (isCareless)
        return neighbourOf(miner.cell, static_cast<Heading>(m_random.below(headingNames.size())));
    if (!game.mine().gravestones().empty() && game.mine().gravestones().back().cell != miner.cell)
        return game.mine().gravestones().back().cell;

    const std::optional<MineCell> cell = bestCellToDig(game, plan);
    m_isWalledIn = !cell && game.economy().queue.orders().empty();
    const bool isInDanger =
        !miner.cell.isOnSurface() && content.layers[content.layerAt(miner.cell.depth)].hazardPerSecond > 0;
    return !cell && isInDanger ? above : cell;
}

std::optional<MineCell> PlannerBot::bestCellToDig(const Game& game, const WorkPlan& plan)
{
    constexpr double worthOfAnyDiscovery = 0.6;
    const EconomyContent& content = game.content().economy;
    const Terrain& terrain = game.mine().terrain();
    const Tool& tool = game.economy().tools.held();

    PerRow<Material, double> worthOfCell(content.materials);
    double mostWorth = worthOfAnyDiscovery;
    for (const Id<Material> id : content.materials.all()) {
        const Material& rock = content.materials[id];
        if (terrain.cellsLeft(id) == 0 || !tool.canDig(rock))
            continue;
        for (const MaterialWeights::Entry& drop : rock.yields.entries)
            worthOfCell[id] += plan.worthOf(drop.material) * std::min(drop.share * rock.yieldCount, 1.0);
        mostWorth = std::max(mostWorth, worthOfCell[id]);
    }

    std::optional<MineCell> best;
    double bestRate = 0;
    m_routes.explore(content, terrain, tool, game.mine().miner().cell, [&](MineCell cell, std::int64_t ticks) {
        const auto time = static_cast<double>(ticks + m_skill.reactionTicks);
        if (const Id<Material> rock = terrain.materialAt(cell)) {
            double worth = worthOfCell[rock];
            for (const BuriedDiscovery& buried : terrain.discoveries()) {
                if (buried.cell == cell)
                    worth += std::max(worthOfAnyDiscovery, plan.worthOf(buried.discovery));
            }
            if (worth > bestRate * time) {
                best = cell;
                bestRate = worth / time;
            }
        }
        return mostWorth > bestRate * time;
    });
    return best;
}

} // namespace assay
