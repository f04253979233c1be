#pragma once

#include "base/diagnostic.h"
#include "content/content.h"

namespace assay {

/// Finds what no single field shows: a split that never ends, a resistance that heals.
void checkCombat(const Content& content, Diagnostics& problems);

/// Whether an error lies within the row's behaviours. Values then stand in for the faulty ones, and what follows from
/// those is not worth reporting.
bool hasFaultyBehaviours(const DataRegistry& data, const DataValue& row, const Diagnostics& problems);

} // namespace assay
