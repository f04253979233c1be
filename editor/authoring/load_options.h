#pragma once

#include "authoring/workspace.h"

namespace assay {

/// How every program reads the project in `folder`, be it from the disk or from a revision.
LoadOptions loadOptionsFor(const std::filesystem::path& folder, const OpenOptions& options);

} // namespace assay
