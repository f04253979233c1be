#pragma once

#include "content/economy_content.h"
#include "data/data_registry.h"

namespace assay {

/// Reads the economy's tables and settings, and none of combat's. It adds to `problems` any value that the rules cannot
/// work with and that the DataRegistry has not already faulted. Content that came with errors must not be played.
EconomyContent buildEconomy(const DataRegistry& data, Diagnostics& problems);

} // namespace assay
