#pragma once

#include "bots/bot.h"

namespace assay {

/// Gives any of a player's commands, with any row, whether or not it makes sense. It uses no designer's shortcuts.
class RandomBot final : public Bot {
public:
    RandomBot(BotSkill skill, std::uint64_t seed) : m_skill(skill), m_random(seed, "bot") {}

    std::vector<Command> decide(const Game& game) override;

private:
    Command anyCommand(const Game& game);
    int between(int low, int high);

    template <typename Row>
    std::string anyOf(const RowSet<Row>& rows)
    {
        return rows.size() == 0 ? std::string() : rows.name(rows.all()[m_random.below(rows.size())]);
    }

    BotSkill m_skill;
    Random m_random;
};

} // namespace assay
