#pragma once

#include "game/replay.h"

namespace assay {

/// A replay stopped matching its record somewhere after the first of these ticks, and by the second.
struct Divergence {
    std::int64_t lastMatchingTick = 0;
    std::int64_t tick = 0;

    /// "it diverges after tick 600 (10 s) and by tick 660 (11 s)"
    [[nodiscard]] std::string describe() const;
};

/// A Game with its past, and perhaps its future. It records what is done to the game, goes back to any earlier moment,
/// and plays a record forward while checking its hashes. Doing anything new to the game discards the recorded future.
class Timeline {
public:
    /// A new game.
    Timeline(std::shared_ptr<const Content> content, std::uint64_t seed);
    /// At the start of the replay. It fails only if the replay's starting save does.
    static Result<Timeline> of(Replay replay);
    /// Goes on from a save. `missing` is told what LoadedGame::whatIsMissing says.
    static Result<Timeline> fromSave(std::string text, std::shared_ptr<const Content> content, std::string& missing);

    /// It stays at one address for as long as the timeline does.
    [[nodiscard]] const Game& game() const { return m_game; }

    Result<> apply(const Command& command);
    /// Of several in a row only the last counts, so that edits to a paused game do not pile up in the record.
    void setContent(std::shared_ptr<const Content> content);
    void discardFuture();

    /// Plays a tick. While there is a recorded future it plays that, and the call that comes to its end plays none.
    void step();

    /// To the recorded moment nearest to `tick`, with that tick's inputs given and under the data of that time.
    void seek(std::int64_t tick);

    [[nodiscard]] bool hasFuture() const { return m_hasFuture; }
    [[nodiscard]] std::int64_t firstTick() const { return m_checkpoints.front().game.tick(); }
    [[nodiscard]] std::int64_t lastTick() const { return m_hasFuture ? m_record.end.tick : m_game.tick(); }

    /// The first that playing the record has met.
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return m_divergence; }

    /// From the first tick to the last.
    [[nodiscard]] Replay replay() const;

private:
    struct Checkpoint {
        Game game;
        std::size_t nextEntry = 0;
    };

    Timeline(Game start, Replay record, bool hasFuture);

    void playDueEntries();
    void markOrCheckHash();
    void noteMismatch();
    void keepCheckpoint();

    Game m_game;
    std::optional<Game> m_beforeReload; ///< While the last thing done was a change of content.
    Replay m_record;
    bool m_hasFuture;
    std::size_t m_nextEntry = 0;
    std::vector<Checkpoint> m_checkpoints;
    std::int64_t m_checkpointInterval = 5 * ticksPerSecond;
    std::optional<Divergence> m_divergence;
};

} // namespace assay
