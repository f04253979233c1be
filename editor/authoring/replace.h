#pragma once

#include "authoring/find_values.h"
#include "authoring/preview.h"
#include "authoring/workspace.h"

namespace assay {

struct ReplacePlan {
    Change change;
    std::vector<CellChange> replaced;
    std::vector<CellChange> leftAlone; ///< With the reason as `after`.
    Diagnostics newErrors;
};

/// Replaces every match that can keep its type. An id is renamed together with its references or not at all, and only
/// with `renamesIds`; any other reference changes only if it then names a row.
Result<ReplacePlan> planReplace(const Workspace& workspace, const ValueSearch& search, std::string_view replacement,
                                bool renamesIds);

} // namespace assay
