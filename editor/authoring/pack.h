#pragma once

// A copy of the game for testers: the player, the runtime library and the data.

#include "authoring/workspace.h"

#include <filesystem>

namespace assay {

struct Pack {
    std::filesystem::path path; ///< A folder or, if it ends in .tar.gz or .tgz, an archive of one.
    std::string contentHash;
    FileTexts texts;                                       ///< By their paths in the pack.
    std::map<std::string, std::filesystem::path> programs; ///< Where each is copied from.
};

/// Why the project cannot be packed as it stands, if it cannot: it is not a game, or has errors.
std::optional<std::string> whyUnpackable(const ProjectState& state);

/// What a pack of the project would hold, with mods and unsaved edits worked in. It never replaces anything at `path`,
/// as an older pack may hold a tester's replays.
Result<Pack> planPack(const Workspace& workspace, const std::filesystem::path& path);

/// Writes all of the pack or nothing, after checking that its data loads with the same hash.
Result<> writePack(const Pack& pack);

} // namespace assay
