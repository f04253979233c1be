#pragma once

#include "base/diagnostic.h"
#include "content/content.h"

#include <memory>

namespace assay {

/// `catalogue` with a behaviour for each sound `scripts/NAME.lua` of the project.
BehaviourCatalogue withScripts(BehaviourCatalogue catalogue, const DataRegistry& data, Diagnostics& problems);

/// Calls each hook of each script once for every row that uses it, at the lowest and the highest tier. That finds an
/// error or an endless loop on the hook's main path; one behind a rare condition is left for the game to stop.
void tryScripts(const std::shared_ptr<const Content>& content, Diagnostics& problems);

} // namespace assay
