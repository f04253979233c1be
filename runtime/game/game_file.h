#pragma once

// What saves and replays have in common: a JSON object that states its kind and its format.

#include "base/result.h"
#include "content/archive.h"

#include <filesystem>
#include <functional>

namespace assay {

struct GameFileKind {
    std::string_view noun;
    std::string_view extension; ///< Not .json, so that a game which loads every such file leaves these alone.
    int format;
};

inline constexpr GameFileKind saveKind{"save", ".bellsave", 1};
inline constexpr GameFileKind replayKind{"replay", ".bellreplay", 1};

using TransferBody = std::function<void(const Archive&)>;

std::string composeGameFile(const GameFileKind& kind, const TransferBody& write);

/// Refuses text that is cut short, foreign, of a newer format or damaged, and says which.
Result<> parseGameFile(const GameFileKind& kind, std::string_view text, MissingRows& missing, const TransferBody& read);

/// Atomically and durably. It replaces nothing but an empty file, or a whole one of the same kind and a known format.
Result<> writeGameFile(const GameFileKind& kind, const std::filesystem::path& path, std::string_view text);

} // namespace assay
