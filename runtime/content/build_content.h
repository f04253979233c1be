#pragma once

#include "content/content.h"

namespace assay {

/// Works out every family and setting from the data, and adds to `problems` whatever is wrong or missing. Content
/// that came with errors is whole enough to be checked further, but must not be played.
Content buildContent(const DataRegistry& data, BehaviourCatalogue behaviours, Diagnostics& problems);

} // namespace assay
