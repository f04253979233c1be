#pragma once

#include "bots/bot.h"
#include "bots/work_plan.h"

namespace assay {

/// How a planner weighs the tower against the astrolabe.
struct PlayStyle {
    double modsPerMinute = 0; ///< How many tower mods it wants for each minute of the run.
    double repairBelow = 0;   ///< The share of the tower's hit points.
    double defenceWeight = 0; ///< Of digging for those, where the astrolabe has 1. Above 1 they get the stock first.
};

/// Works toward the astrolabe: it digs, crafts, trades and picks weapons, and comes up before the depths kill it.
/// It keeps no memory that the game does not show, so it can take over any game at any moment.
class PlannerBot final : public Bot {
public:
    PlannerBot(PlayStyle style, BotSkill skill, std::uint64_t seed)
        : m_style(style), m_skill(skill), m_random(seed, "bot")
    {
    }

    std::vector<Command> decide(const Game& game) override;
    [[nodiscard]] Wait waitingFor() const override { return m_wait; }

private:
    void refreshSourcing(const Game& game);
    void wishForEverything(const Game& game, WorkPlan& plan) const;
    void wishForTools(const Economy& economy, WorkPlan& plan) const;
    void wishForDefence(const Game& game, WorkPlan& plan) const;
    [[nodiscard]] Id<Recipe> bestValue(const Economy& economy, RecipeCategory category) const;

    std::optional<MineCell> whereToGo(const Game& game, const WorkPlan& plan, bool isCareless);
    std::optional<MineCell> bestCellToDig(const Game& game, const WorkPlan& plan);

    PlayStyle m_style;
    BotSkill m_skill;
    Random m_random;
    RouteFinder m_routes;
    std::optional<Sourcing> m_sourcing;
    std::uint64_t m_sourcedState = 0;
    Wait m_wait;
    bool m_isWalledIn = false; ///< The last search for something to dig found nothing.
};

} // namespace assay
