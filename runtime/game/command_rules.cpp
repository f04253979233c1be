#include "game/command_rules.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// Calls `act` with the id of the named row. A name that is not there is refused with the near match.
template <template <typename> typename Rows, typename Row, typename Act>
Result<> withRow(const Rows<Row>& rows, std::string_view name, const Act& act)
{
    const Result<std::uint32_t> index = rows.names().require(name);
    if (!index)
        return index.failure();
    if constexpr (std::is_void_v<decltype(act(Id<Row>()))>) {
        act(Id<Row>(*index));
        return {};
    } else {
        return act(Id<Row>(*index));
    }
}

/// The same, where an empty name stands for a null id.
template <typename Row, typename Act>
Result<> withRowOrNone(const RowSet<Row>& rows, std::string_view name, const Act& act)
{
    return name.empty() ? act(Id<Row>()) : withRow(rows, name, act);
}

} // namespace

struct CommandRules::Performer {
    Game& game;
    const Content& content = game.content();
    const EconomyContent& tables = content.economy;
    Economy& economy = game.m_economy;

    void operator()(const OpenCrate& /*command*/) const { game.m_progress.openCrate(content); }
    void operator()(const CloseCrate& /*command*/) const { game.m_progress.closeCrate(); }
    void operator()(const MoveCrateCursor& command) const { game.m_progress.moveCursor(command.steps); }
    void operator()(const PickOffer& command) const
    {
        game.m_arena.equip(game.m_progress.pick(command.offer, content));
    }

    void operator()(const Steer& command) const { game.m_mine.steer(command.heading, economy); }
    Result<> operator()(const GoTo& command) const { return game.m_mine.goTo(command.cell, economy); }

    Result<> operator()(const HoldTool& command) const
    {
        return withRowOrNone(tables.tools, command.tool, [&](Id<Tool> tool) {
            const Id<Tool> before = economy.tools.heldId();
            Result<> held = economy.tools.hold(tool);
            if (economy.tools.heldId() != before)
                game.m_mine.restartDig();
            return held;
        });
    }

    Result<> operator()(const CraftRecipe& command) const
    {
        return withRow(tables.recipes, command.recipe, [&](Id<Recipe> recipe) { return economy.craft(recipe); });
    }

    Result<> operator()(const CancelOrder& command) const
    {
        return economy.queue.cancel(command.number, economy.inventory, economy.events);
    }

    Result<> operator()(const PlaceMachine& command) const
    {
        return withRow(tables.machines, command.machine,
                       [&](Id<Machine> machine) { return economy.workshop.place(machine, economy.events); });
    }

    Result<> operator()(const PackMachine& command) const
    {
        return withRow(tables.machines, command.machine,
                       [&](Id<Machine> machine) { return economy.workshop.pack(machine); });
    }

    Result<> operator()(const ActivateAstrolabe& /*command*/) const
    {
        return economy.workshop.activateAstrolabe(economy.inventory, economy.events);
    }

    Result<> operator()(const BuildBell& command) const
    {
        return withRow(tables.buildings, command.building, [&](Id<Building> bell) {
            return economy.market.build(bell, economy.inventory, economy.events);
        });
    }

    Result<> operator()(const TakeTrade& command) const
    {
        if (!game.mine().miner().cell.isOnSurface())
            return Failure{"villagers trade only on the surface"};
        return withRow(tables.trades, command.trade,
                       [&](Id<Trade> trade) { return economy.market.trade(trade, economy.inventory, economy.events); });
    }

    Result<> operator()(const EnterCode& command) const { return economy.redeem(command.code); }

    Result<> operator()(const WearCosmetic& command) const
    {
        return withRow(tables.cosmetics, command.item, [&](Id<Cosmetic> item) { return economy.wardrobe.wear(item); });
    }

    Result<> operator()(const DyeSlot& command) const
    {
        return withRow(tables.slots, command.slot, [&](Id<CosmeticSlot> slot) {
            return withRowOrNone(tables.dyes, command.dye, [&](Id<Dye> dye) {
                return economy.wardrobe.dye(slot, dye, economy.inventory, economy.events);
            });
        });
    }

    Result<> operator()(const SpawnEnemy& command) const
    {
        return withRow(content.enemies, command.enemy, [&](Id<EnemyKind> kind) {
            for (int left = std::min(command.count, static_cast<int>(Arena::maxEntities) + 1); left > 0; --left)
                game.m_arena.spawnEnemy(kind, command.tier);
            game.m_arena.applyCommands();
        });
    }

    Result<> operator()(const GrantWeapon& command) const
    {
        return withRow(content.weapons, command.weapon, [&](Id<WeaponKind> weapon) { game.m_arena.equip(weapon); });
    }

    Result<> operator()(const GrantTowerMod& command) const
    {
        return (*this)(GiveItem{{RecipeCategory::TowerMod, command.mod, 1}});
    }

    void operator()(const GrantLevel& /*command*/) const
    {
        game.m_progress.grantLevel(content);
        game.m_progress.openCrateIfDue(content);
    }

    Result<> operator()(const GiveItem& command) const
    {
        const Product& item = command.item;
        if (item.count < 1)
            return Failure{fmt::format("the count must be at least 1, not {}", item.count)};
        const auto receive = [&](auto /*row*/) { economy.receive(item); };
        switch (item.category) {
        case RecipeCategory::Material:
            return withRow(tables.materials, item.name, [&](Id<Material> material) {
                return economy.inventory.add(material, item.count, economy.events);
            });
        case RecipeCategory::Tool: return withRow(tables.tools, item.name, receive);
        case RecipeCategory::Machine: return withRow(tables.machines, item.name, receive);
        case RecipeCategory::TowerMod:
            return withRow(content.towerMods, item.name, [&](auto /*mod*/) { game.giveToTower(item); });
        case RecipeCategory::Repair: game.giveToTower(item); break;
        }
        return {};
    }

    Result<> operator()(const JumpToDepth& command) const { return game.m_mine.jumpTo(command.depth, economy); }

    Result<> operator()(const JumpToWave& command) const
    {
        constexpr int lastWave = 1'000'000;
        if (command.wave < 1 || command.wave > lastWave)
            return Failure{fmt::format("waves count from 1 to {}", lastWave)};
        game.m_arena.callWave(command.wave);
        return {};
    }

    void operator()(const UnlockAll& /*command*/) const { economy.unlockAll(); }
};

Result<> CommandRules::perform(Game& game, const Command& command)
{
    const Performer performer{game};
    return std::visit(
        [&](const auto& one) -> Result<> {
            if constexpr (std::is_void_v<decltype(performer(one))>) {
                performer(one);
                return {};
            } else {
                return performer(one);
            }
        },
        command);
}

} // namespace assay
