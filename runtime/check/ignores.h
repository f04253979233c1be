#pragma once

#include "project/spec.h"

namespace assay {

/// Removes the diagnostics that the project's `ignore` entries cover. Returns a warning for each entry that covers
/// none.
Diagnostics removeIgnored(const ProjectSpec& spec, Diagnostics& diagnostics);

} // namespace assay
