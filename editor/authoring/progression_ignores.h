#pragma once

#include "project/spec.h"

namespace assay {

/// Whether `unused`, a warning from `removeIgnored`, is about an entry for a finding of the progression analysis. Only
/// that analysis can tell whether such an entry covers anything.
bool ignoresProgression(const ProjectSpec& spec, const Diagnostic& unused);

} // namespace assay
