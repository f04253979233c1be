#include "playtest/menu_pages.h"

#include "playtest/hud.h"

namespace assay {
namespace {

CardState readyIf(bool isReady)
{
    return isReady ? CardState::Ready : CardState::Short;
}

bool canActivate(const Economy& economy)
{
    return economy.workshop.placedCount(economy.content->astrolabe) > 0 &&
           economy.inventory.hasEnough(economy.content->activationCost(economy.workshop.activations()));
}

bool canBuild(const Economy& economy, Id<Building> building)
{
    return economy.market.canBeBuilt(building) &&
           economy.inventory.hasEnough(economy.content->buildings[building].cost);
}

bool canPayFor(const Economy& economy, Id<Trade> trade)
{
    return economy.market.lotsOnOffer(trade) > 0 &&
           economy.inventory.hasEnough({economy.content->trades[trade].playerGives});
}

class PageWriter {
public:
    explicit PageWriter(const Game& game) : m_game(game), m_economy(game.economy()), m_content(game.content().economy)
    {
    }

    std::vector<MenuCard> write(MenuPage page)
    {
        switch (page) {
        case MenuPage::Tools:
            addRecipes(page, true);
            addBelt();
            break;
        case MenuPage::Refine: addRecipes(page, true); break;
        case MenuPage::Build:
            addAstrolabe();
            addMachines(false);
            addRecipes(page, true);
            addMachines(true);
            break;
        case MenuPage::Tower:
            addRecipes(page, true);
            addLoadout();
            break;
        case MenuPage::Trade:
            addOffers();
            addBells();
            break;
        case MenuPage::Stock: addStock(); break;
        case MenuPage::Dress: addWardrobe(); break;
        case MenuPage::Code: addGifts(); break;
        case MenuPage::Keys: addKeys(); break;
        }
        addRecipes(page, false);
        return std::move(m_cards);
    }

private:
    /// A card with the row's name, description and address, for the caller to fill in.
    template <typename Row>
    MenuCard& addCard(const RowSet<Row>& rows, Id<Row> id, const Icon& icon)
    {
        return m_cards.emplace_back(MenuCard{.icon = icon,
                                             .title = toQString(rows.displayName(id)),
                                             .detail = toQString(rows.description(id)),
                                             .row = rowOf(rows, id)});
    }

    void addRecipes(MenuPage page, bool unlocked)
    {
        for (const Id<Recipe> id : m_content.recipes.all()) {
            const Recipe& recipe = m_content.recipes[id];
            if (pageOf(recipe.product.category) != page || m_economy.unlocks.isUnlocked(id) != unlocked)
                continue;
            MenuCard& card = addCard(m_content.recipes, id, iconOf(m_game.content(), recipe.product));
            const QString place =
                recipe.machine ? "at the " + toQString(m_content.machines.displayName(recipe.machine)) : "by hand";
            card.detail = QString("%1; %2 s %3. %4")
                              .arg(amountsInWords(m_content, recipe.inputs), shortNumber(toSeconds(recipe.craftTicks)),
                                   place, card.detail.isEmpty() ? describe(recipe.product) : card.detail);
            if (recipe.product.count > 1)
                card.title += QString(recipe.product.category == RecipeCategory::Repair ? " +%1%" : " ×%1")
                                  .arg(recipe.product.count);
            card.cost = recipe.inputs;
            card.command = CraftRecipe{m_content.recipes.name(id)};
            card.state = unlocked ? readyIf(m_economy.canOrder(id)) : CardState::Locked;
            card.corner = !unlocked ? "Locked" : card.state == CardState::Ready ? "Craft" : "";
            if (!unlocked)
                card.note = asSentence(m_economy.unlocks.whyLocked(id));
            else if (m_economy.queue.isAtLimit(id))
                card.note = "No more in this run";
        }
    }

    [[nodiscard]] QString describe(const Product& product) const
    {
        const auto from = [&](const auto& rows) { return toQString(rows.description(rows.idOf(product.name))); };
        const Registry<TowerModKind>& mods = m_game.content().towerMods;
        switch (product.category) {
        case RecipeCategory::Material: return from(m_content.materials);
        case RecipeCategory::Machine: return from(m_content.machines);
        case RecipeCategory::Tool:
            return describe(m_content.tools[m_content.tools.idOf(product.name)]) + ". " + from(m_content.tools);
        case RecipeCategory::TowerMod: return toQString(*mods.description(mods.idOf(product.name)));
        case RecipeCategory::Repair: break;
        }
        return "Mends the tower.";
    }

    static QString describe(const Tool& tool)
    {
        return QString("Tier %1, power %2").arg(tool.maxMaterialTier).arg(shortNumber(tool.digPower));
    }

    void addBelt()
    {
        const ToolBelt& belt = m_economy.tools;
        for (const Id<Tool> id : m_content.tools.all()) {
            const ToolStack& stack = belt.stackOf(id);
            if (stack.count == 0)
                continue;
            MenuCard& card = addCard(m_content.tools, id, iconOf(m_content.tools[id]));
            card.corner = id == belt.heldId() ? "In hand" : "Hold";
            card.note =
                describe(m_content.tools[id]) + (stack.count > 1 ? QString(", %1 spare").arg(stack.count - 1) : "");
            card.share = 1 - stack.wear;
            card.command = HoldTool{id == belt.heldId() ? "" : m_content.tools.name(id)};
        }
    }

    void addAstrolabe()
    {
        const int done = m_economy.workshop.activations();
        MenuCard& card =
            addCard(m_content.machines, m_content.astrolabe, iconOf(m_content.machines[m_content.astrolabe]));
        card.title = QString("Activation %1 of %2")
                         .arg(std::min(done + 1, m_content.activationsToWin))
                         .arg(m_content.activationsToWin);
        card.cost = m_content.activationCost(done);
        card.detail = amountsInWords(m_content, card.cost) + ". " + card.detail;
        card.state = readyIf(canActivate(m_economy));
        card.corner = card.state == CardState::Ready ? "Activate" : "Goal";
        card.command = ActivateAstrolabe{};
    }

    void addMachines(bool placed)
    {
        const Workshop& workshop = m_economy.workshop;
        for (const Id<Machine> id : m_content.machines.all()) {
            const int count = placed ? workshop.placedCount(id) : workshop.cratedCount(id);
            if (count == 0)
                continue;
            MenuCard& card = addCard(m_content.machines, id, iconOf(m_content.machines[id]));
            card.state = placed ? CardState::Plain : readyIf(workshop.hasFreePlot());
            card.corner = placed ? "Pack up" : "Place";
            card.note = QString(placed ? "%1 placed" : "%1 to place").arg(count) +
                        QString(" · %1 of %2 plots").arg(workshop.placed().size()).arg(m_content.machinePlots);
            card.command =
                placed ? Command(PackMachine{m_content.machines.name(id)}) : PlaceMachine{m_content.machines.name(id)};
        }
    }

    void addLoadout()
    {
        for (const LoadoutLine& line : loadoutLines(m_game)) {
            m_cards.push_back({.icon = studIcon(line.color),
                               .title = line.name,
                               .corner = QString("Tier %1").arg(line.tier),
                               .note = line.damageShare
                                           ? QString("%1% of the damage").arg(qRound(100 * *line.damageShare))
                                           : "Fitted",
                               .share = line.damageShare,
                               .row = line.row});
        }
    }

    void addOffers()
    {
        const bool isOnSurface = m_game.mine().miner().cell.isOnSurface();
        for (const Id<Building> building : m_content.buildings.all()) {
            for (const auto& [id, lotsLeft] : m_economy.market.bell(building).offers) {
                const Trade& trade = m_content.trades[id];
                const MaterialAmount& lot = trade.villagerBuys ? trade.playerGives : trade.playerGets;
                MenuCard& card = addCard(m_content.trades, id, iconOf(m_content.materials[lot.material]));
                card.title =
                    (trade.villagerBuys ? "Sell for " : "Buy ") + amountsInWords(m_content, {trade.playerGets});
                card.cost = {trade.playerGives};
                card.state = readyIf(isOnSurface && canPayFor(m_economy, id));
                card.corner = QString("%1 left").arg(lotsLeft);
                card.detail =
                    QString("%1 gives %2 for %3.%4")
                        .arg(toQString(m_content.buildings[building].villagerName),
                             amountsInWords(m_content, {trade.playerGets}), amountsInWords(m_content, card.cost),
                             isOnSurface ? "" : " Come up to the surface to trade.");
                card.command = TakeTrade{m_content.trades.name(id)};
            }
        }
    }

    void addBells()
    {
        for (const Id<Building> id : m_content.buildings.all()) {
            const Building& building = m_content.buildings[id];
            const BellState& bell = m_economy.market.bell(id);
            MenuCard& card = addCard(m_content.buildings, id, iconOf(building));
            if (bell.isBuilt) {
                card.note = toQString(building.villagerName) + (bell.hasVisitor ? " leaves in " : " comes in ") +
                            clockTime(bell.ticksLeft);
                continue;
            }
            card.cost = building.cost;
            card.detail = amountsInWords(m_content, building.cost) + ". " + card.detail;
            card.command = BuildBell{m_content.buildings.name(id)};
            card.state = m_economy.market.canBeBuilt(id) ? readyIf(canBuild(m_economy, id)) : CardState::Locked;
            card.corner = card.state == CardState::Ready ? "Build" : card.state == CardState::Locked ? "Locked" : "";
            if (card.state == CardState::Locked)
                card.note = "Build the " + toQString(m_content.buildings.displayName(building.earlier));
        }
    }

    void addStock()
    {
        for (const Id<Material> id : m_content.materials.all()) {
            if (!m_economy.unlocks.hasSeen(id))
                continue;
            MenuCard& card = addCard(m_content.materials, id, iconOf(m_content.materials[id]));
            card.corner = shortNumber(static_cast<double>(m_economy.inventory.amount(id)));
            card.note = shortNumber(static_cast<double>(m_economy.statistics.gained[id])) + " gained in all";
        }
        for (const Id<Discovery> id : m_content.discoveries.all()) {
            if (m_economy.unlocks.hasFound(id))
                addCard(m_content.discoveries, id, discoveryIcon()).note = "Discovery";
        }
    }

    /// The miner's outfit with one change.
    [[nodiscard]] Icon minerWearing(Id<Cosmetic> item) const
    {
        std::vector<WornItem> outfit = m_economy.wardrobe.outfit();
        for (WornItem& worn : outfit) {
            if (worn.item != item && m_content.cosmetics[worn.item].slot == m_content.cosmetics[item].slot)
                worn = {item, m_content.cosmetics[item].color};
        }
        return minerIcon(m_content, std::move(outfit));
    }

    void addWardrobe()
    {
        const Wardrobe& wardrobe = m_economy.wardrobe;
        for (const Id<CosmeticSlot> slot : m_content.slots.all()) {
            for (const Id<Cosmetic> id : m_content.cosmetics.all()) {
                if (m_content.cosmetics[id].slot != slot)
                    continue;
                MenuCard& card = addCard(m_content.cosmetics, id, minerWearing(id));
                card.state = wardrobe.owns(id) ? CardState::Plain : CardState::Locked;
                card.corner = wardrobe.itemIn(slot) == id ? "Worn" : wardrobe.owns(id) ? "Wear" : "Locked";
                card.note = asSentence(m_content.slots.name(slot));
                card.detail = wardrobe.owns(id) ? "" : "A discovery or a code gives this.";
                card.command = WearCosmetic{m_content.cosmetics.name(id)};
            }
            addNextDye(slot);
        }
    }

    /// One card goes round the dyes that the player has or can pay for, and back to none.
    void addNextDye(Id<CosmeticSlot> slot)
    {
        const Wardrobe& wardrobe = m_economy.wardrobe;
        const Id<Dye> current = wardrobe.dyeIn(slot);
        const std::span<const Id<Dye>> later = m_content.dyes.all().subspan(current ? current.index() + 1 : 0);
        const auto next = std::ranges::find_if(later, [&](Id<Dye> dye) {
            return wardrobe.owns(dye) || m_economy.inventory.hasEnough(m_content.dyes[dye].cost);
        });
        const QString slotName = toQString(m_content.slots.name(slot));
        if (next != later.end()) {
            MenuCard& card = addCard(m_content.dyes, *next, iconOf(m_content.dyes[*next]));
            card.corner = "Dye " + slotName;
            card.cost = wardrobe.owns(*next) ? Amounts() : m_content.dyes[*next].cost;
            card.note = card.cost.empty() ? "Free" : "";
            card.detail = "A dye is paid for once. Use this again for the next one that you can afford.";
            card.command = DyeSlot{m_content.slots.name(slot), m_content.dyes.name(*next)};
        } else if (current) {
            m_cards.push_back({.icon = iconOf(Dye()),
                               .title = "No dye",
                               .corner = "Wash " + slotName,
                               .note = "Free",
                               .command = DyeSlot{m_content.slots.name(slot), {}}});
        }
    }

    void addGifts()
    {
        for (const Id<GiftCode> id : m_content.codes.all()) {
            if (m_economy.redeemedCodes[id])
                addCard(m_content.codes, id, discoveryIcon()).note = "Redeemed";
        }
    }

    void addKeys()
    {
        constexpr std::array<std::array<const char*, 2>, 8> keys{{
            {"Arrows, or W A S D", "Walk, climb and dig"},
            {"Click in the mine", "Go there, digging on the way"},
            {"H", "Go up to heal and trade"},
            {"Q, E", "Previous and next page"},
            {"R, F, then C; or click", "Choose a card, and use it"},
            {"1, 2, 3; or Z, X, Enter", "Pick a weapon from a crate"},
            {"Esc, Space", "Put a crate off, and open it"},
            {"P", "Pause"},
        }};
        for (const auto& [key, effect] : keys)
            m_cards.push_back(
                {.title = key,
                 .note = effect,
                 .detail = "Dig, craft better tools, and activate the astrolabe before the tower falls."});
    }

    const Game& m_game;
    const Economy& m_economy;
    const EconomyContent& m_content;
    std::vector<MenuCard> m_cards;
};

} // namespace

std::vector<MenuCard> cardsOf(MenuPage page, const Game& game)
{
    return PageWriter(game).write(page);
}

bool hasSomethingReady(MenuPage page, const Game& game)
{
    const Economy& economy = game.economy();
    const EconomyContent& content = *economy.content;
    const auto any = [](const auto& rows, const auto& test) { return std::ranges::any_of(rows.all(), test); };
    if (page == MenuPage::Trade) {
        return any(content.buildings, [&](Id<Building> building) { return canBuild(economy, building); }) ||
               any(content.trades, [&](Id<Trade> trade) { return canPayFor(economy, trade); });
    }
    const auto isCrated = [&](Id<Machine> machine) { return economy.workshop.cratedCount(machine) > 0; };
    if (page == MenuPage::Build && (canActivate(economy) || any(content.machines, isCrated)))
        return true;
    return any(content.recipes, [&](Id<Recipe> recipe) {
        return pageOf(content.recipes[recipe].product.category) == page && economy.canOrder(recipe);
    });
}

MenuPage pageOf(RecipeCategory category)
{
    constexpr std::array pages{MenuPage::Refine, MenuPage::Tools, MenuPage::Build, MenuPage::Tower, MenuPage::Tower};
    return pages[static_cast<std::size_t>(category)];
}

} // namespace assay
