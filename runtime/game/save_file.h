#pragma once

#include "game/game.h"
#include "game/game_file.h"

namespace assay {

/// The text of a save. It holds no content, only its names. Loaded on the same data, it goes on exactly as the game
/// would have.
std::string saveText(const Game& game);

struct LoadedGame {
    Game game;
    MissingRows missing;

    /// For the player. Empty if nothing is missing.
    [[nodiscard]] std::string whatIsMissing() const;
};

/// Under other data than it was saved with, the game is carried over as by Game::setContent.
Result<LoadedGame> loadGame(std::string_view text, const std::shared_ptr<const Content>& content);

} // namespace assay
