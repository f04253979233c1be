#pragma once

#include "game/game.h"

namespace assay {

/// What each command does to a Game. Everyone else calls Game::apply.
struct CommandRules {
    static Result<> perform(Game& game, const Command& command);

private:
    struct Performer;
};

} // namespace assay
