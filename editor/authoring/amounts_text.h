#pragma once

#include "base/result.h"
#include "project/references.h"

namespace assay {

/// Reads a map of amounts as the grid shows it, "3 Iron ore, 1 coal", into JSON. Each name is the id of a row that
/// `rule` allows or, in any letter case, what just one of those rows is called.
Result<std::string> jsonFromAmounts(const Snapshot& snapshot, const ReferenceFinder::Rule& rule, std::string_view text);

} // namespace assay
