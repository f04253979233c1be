#include "bots/bot.h"

#include "base/spelling.h"
#include "base/text.h"
#include "bots/planner_bot.h"
#include "bots/random_bot.h"
#include "game/timeline.h"

#include <fmt/format.h>

namespace assay {
namespace {

class IdleBot final : public Bot {
public:
    std::vector<Command> decide(const Game& /*game*/) override { return {}; }
};

constexpr std::array<std::pair<std::string_view, PlayStyle>, 3> planners{{
    {"balanced", {.modsPerMinute = 1.2, .repairBelow = 0.6, .defenceWeight = 0.8}},
    {"greedy", {.modsPerMinute = 0.5, .repairBelow = 0.35, .defenceWeight = 0.25}},
    {"cautious", {.modsPerMinute = 2.0, .repairBelow = 0.85, .defenceWeight = 2.0}},
}};

/// `controls` is the game itself, or what records it.
template <typename Controls>
void letPlay(Bot& bot, const Game& game, Controls& controls, std::int64_t endTick)
{
    while (game.tick() < endTick && game.outcome() == Outcome::Playing) {
        for (const Command& command : bot.decide(game))
            (void)controls.apply(command); // A bot is refused as a player is, and carries on.
        controls.step();
    }
}

} // namespace

BotSkill BotSkill::atLevel(double level)
{
    const double clumsiness = 1 - std::clamp(level, 0.0, 1.0);
    return {toTicks(0.1 + clumsiness), 0.25 * clumsiness};
}

std::vector<std::string> botNames()
{
    std::vector<std::string> names{"idle", "random"};
    for (const auto& planner : planners)
        names.emplace_back(planner.first);
    return names;
}

Result<std::unique_ptr<Bot>> makeBot(const BotChoice& choice, std::uint64_t seed)
{
    using Made = std::unique_ptr<Bot>;
    if (choice.name == "idle")
        return Made(std::make_unique<IdleBot>());
    if (choice.name == "random")
        return Made(std::make_unique<RandomBot>(choice.skill, seed));
    for (const auto& [name, style] : planners) {
        if (choice.name == name)
            return Made(std::make_unique<PlannerBot>(style, choice.skill, seed));
    }
    const std::vector<std::string> names = botNames();
    const std::string guess = didYouMean(choice.name, names);
    return Failure{fmt::format("no bot {}{}", quote(choice.name),
                               guess.empty() ? "; there are " + joinWords(names, "and") : guess)};
}

void playWithBot(Game& game, Bot& bot, std::int64_t endTick)
{
    letPlay(bot, game, game, endTick);
}

void playWithBot(Timeline& timeline, Bot& bot, std::int64_t endTick)
{
    letPlay(bot, timeline.game(), timeline, endTick);
}

} // namespace assay
