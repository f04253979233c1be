#pragma once

#include "authoring/workspace.h"

namespace assay {

/// The mods and variants in the project's own folders mods/ and variants/ that are not open, and that have the text in
/// a file or its name. For each, the project as it is now with that mod last among its mods, not applied.
std::vector<Snapshot> withEachClosedMod(const Workspace& workspace, std::string_view text);

} // namespace assay
