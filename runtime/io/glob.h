#pragma once

#include "io/folder.h"

#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// In a pattern `*` stands for any part of one name, `?` for one byte of it, and `**` for any number of folders.
bool isGlob(std::string_view pattern);

/// Letter case is ignored in a ".json" ending, since Windows tools write ".JSON" too.
bool matchesGlob(std::string_view pattern, std::string_view path);

/// The sorted paths in `folder` that match.
std::vector<std::string> expandGlob(const Folder& folder, std::string_view pattern);

} // namespace assay
