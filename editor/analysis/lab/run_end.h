#pragma once

#include "analysis/lab/batch.h"
#include "analysis/lab/overrun.h"
#include "game/game.h"

namespace assay {

/// Whether a run of the plan ends with the game as it is. Its replay must end at the same tick.
inline bool isRunOver(const Game& game, const BatchPlan& plan)
{
    return game.tick() >= toTicks(plan.seconds) || game.outcome() != Outcome::Playing || isOverrun(game.arena());
}

} // namespace assay
