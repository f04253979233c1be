#pragma once

#include "base/result.h"

#include <filesystem>

namespace assay {

/// Registers `program` in the repository's own configuration, and names it in the folder's .gitattributes. Returns what
/// it did, for the user.
Result<std::string> setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program,
                                     bool isDryRun);

} // namespace assay
