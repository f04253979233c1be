#pragma once

#include "game/game.h"

namespace assay {

class Timeline;

/// How well a bot plays.
struct BotSkill {
    static constexpr double usualLevel = 0.7;

    int reactionTicks = 1;    ///< From one look at the game to the next.
    double mistakeChance = 0; ///< That a look ends in a careless dig, a random weapon or an ignored wound.

    /// From 0, a distracted beginner, to 1, who reacts in a tenth of a second and makes no mistakes.
    static BotSkill atLevel(double level);
};

enum class WaitReason : std::uint8_t { Nothing, Material, Discovery, Crafting, Villager, Healing, Respawn };
inline constexpr std::array<std::string_view, 7> waitReasonNames{"aimless",  "material", "discovery", "crafting",
                                                                 "villager", "healing",  "respawn"};

/// What stands most in a bot's way.
struct Wait {
    WaitReason reason = WaitReason::Nothing;
    Id<Material> material; ///< The one that it digs for, or cannot get at all.
};

/// A player. It sees the game as anyone does, reads what to do from the content, and acts only through commands.
/// Its choices follow from its seed and what it has seen, so a run with a bot can be repeated.
class Bot {
public:
    virtual ~Bot() = default;

    /// What to do before the game's next step; usually nothing.
    virtual std::vector<Command> decide(const Game& game) = 0;

    /// As of its last look at the game. A bot without a plan waits for nothing.
    [[nodiscard]] virtual Wait waitingFor() const { return {}; }
};

struct BotChoice {
    std::string name = "idle";
    BotSkill skill = BotSkill::atLevel(BotSkill::usualLevel);
};

std::vector<std::string> botNames();

/// An unknown name is refused with the names that there are.
Result<std::unique_ptr<Bot>> makeBot(const BotChoice& choice, std::uint64_t seed);

/// Lets the bot play until `game.tick()` is `endTick` or the game is over.
void playWithBot(Game& game, Bot& bot, std::int64_t endTick);
/// The same, and the timeline records it.
void playWithBot(Timeline& timeline, Bot& bot, std::int64_t endTick);

} // namespace assay
