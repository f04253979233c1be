#pragma once

#include "game/game.h"
#include "game/game_file.h"

namespace assay {

/// Goes up whenever the same data, seed and inputs would give another run.
constexpr int rulesVersion = 1;

/// An input or a change of data, once `tick` ticks have been played.
struct ReplayEntry {
    std::int64_t tick = 0;
    std::variant<Command, std::shared_ptr<const Content>> what;
};

/// The state's hash on reaching a tick, before that tick's entries.
struct HashMark {
    std::int64_t tick = 0;
    std::uint64_t hash = 0;
};

/// All that it takes to play a run again, its data included.
struct Replay {
    int rules = rulesVersion;
    std::shared_ptr<const Content> content;
    std::uint64_t seed = 0;
    std::string startingSave; ///< The text of the save that the run went on from, if any.
    std::vector<ReplayEntry> entries;
    std::vector<HashMark> marks;
    HashMark end; ///< After every entry.

    /// The same inputs on other data, and with no changes of data on the way.
    [[nodiscard]] Replay triedOn(std::shared_ptr<const Content> other) const;

    /// For the viewer. Empty unless the replay is from older rules.
    [[nodiscard]] std::string caveat() const;
};

std::string replayText(const Replay& replay);

/// Makes content from a project's files, by relative path. `playableContent` in rules/rules.h is one.
using ContentMaker = std::function<Result<std::shared_ptr<const Content>>(std::map<std::string, std::string> files)>;

Result<Replay> parseReplay(std::string_view text, const ContentMaker& makeContent);

} // namespace assay
