#include "game/save_file.h"

#include "base/text.h"

namespace assay {

std::string saveText(const Game& game)
{
    return composeGameFile(saveKind, [&](const Archive& archive) { game.save(archive); });
}

std::string LoadedGame::whatIsMissing() const
{
    constexpr std::size_t longestList = 400;
    if (missing.empty())
        return {};
    const std::vector<std::string> rows(missing.begin(), missing.end());
    return "the data no longer has " + shorten(joinWords(rows, "and"), longestList) +
           "; any stock is kept, and the rest has left the game";
}

Result<LoadedGame> loadGame(std::string_view text, const std::shared_ptr<const Content>& content)
{
    std::optional<Game> game;
    MissingRows missing;
    const Result<> parsed =
        parseGameFile(saveKind, text, missing, [&](const Archive& archive) { game = Game::load(archive, content); });
    if (!parsed)
        return parsed.failure();
    return LoadedGame{std::move(*game), std::move(missing)};
}

} // namespace assay
