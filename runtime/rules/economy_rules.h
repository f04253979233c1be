#pragma once

#include "base/diagnostic.h"
#include "data/data_registry.h"

namespace assay {

/// Finds what the schemas and references of the economy's tables cannot: layers that overlap or leave a gap, a slot
/// without exactly one default, weights or a multiplier of zero, a code key that is no SHA-256, a name that the game
/// needs and lacks. It takes any data, and passes over whatever the DataRegistry has already faulted.
void checkEconomy(const DataRegistry& data, Diagnostics& problems);

} // namespace assay
