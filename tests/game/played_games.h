#pragma once

#include "bots/bot.h"
#include "game/timeline.h"

namespace assay::test {

inline std::unique_ptr<Bot> botNamed(const std::string& name, std::uint64_t seed = 1)
{
    return std::move(*makeBot({name}, seed));
}

/// A game that the named bot has played for so many seconds, or to its end.
inline Game playedBy(const std::string& bot, const std::shared_ptr<const Content>& content, std::uint64_t seed,
                     int seconds)
{
    Game game(content, seed);
    playWithBot(game, *botNamed(bot, seed), std::int64_t{seconds} * ticksPerSecond);
    return game;
}

inline std::int64_t stockOf(const Game& game, std::string_view material)
{
    return game.economy().inventory.amount(game.content().economy.materials.idOf(material));
}

inline GiveItem someOf(const std::string& material, int count)
{
    return {{RecipeCategory::Material, material, count}};
}

} // namespace assay::test
