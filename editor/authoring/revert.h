#pragma once

#include "authoring/diff.h"
#include "authoring/workspace.h"

namespace assay {

/// The change that takes back some of the differences between `before` and the workspace, given in their own order.
Result<Change> planRevert(const Workspace& workspace, const Snapshot& before, std::span<const Difference> differences);

} // namespace assay
