#include "bots/random_bot.h"

namespace assay {

std::vector<Command> RandomBot::decide(const Game& game)
{
    if (game.tick() % m_skill.reactionTicks != 0)
        return {};
    return {anyCommand(game)};
}

int RandomBot::between(int low, int high)
{
    return low + static_cast<int>(m_random.below(static_cast<std::uint64_t>(high - low) + 1));
}

Command RandomBot::anyCommand(const Game& game)
{
    const EconomyContent& content = game.content().economy;
    const MineCell here = game.mine().miner().cell;
    const std::span<const CraftOrder> orders = game.economy().queue.orders();
    // Crafting takes what is left, about a third, since most recipes are refused.
    constexpr int faces = 24;
    switch (between(1, faces)) {
    case 1: return Steer{static_cast<Heading>(m_random.below(headingNames.size()))};
    case 2:
    case 3: return GoTo{{here.x + between(-3, 3), here.depth + between(-2, 3)}};
    case 4: return HoldTool{anyOf(content.tools)};
    case 5: return CancelOrder{orders.empty() ? 0 : orders[m_random.below(orders.size())].number};
    case 6: return PlaceMachine{anyOf(content.machines)};
    case 7: return PackMachine{anyOf(content.machines)};
    case 8: return ActivateAstrolabe{};
    case 9: return BuildBell{anyOf(content.buildings)};
    case 10: return TakeTrade{anyOf(content.trades)};
    case 11: return WearCosmetic{anyOf(content.cosmetics)};
    case 12: return DyeSlot{anyOf(content.slots), anyOf(content.dyes)};
    case 13: return PickOffer{between(0, game.content().crates.offerCount - 1)};
    case 14: return m_random.chance(0.5) ? Command(OpenCrate{}) : Command(CloseCrate{});
    case 15: return MoveCrateCursor{between(-1, 1)};
    default: return CraftRecipe{anyOf(content.recipes)};
    }
}

} // namespace assay
