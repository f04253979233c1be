#pragma once

#include "base/diagnostic.h"

namespace assay {

/// More different findings of one kind in one column than this are taken to have one cause.
constexpr std::size_t mostUnfoldedFindings = 4;

/// For the sorted diagnostics of a project whose tables are inferred. Those that rest on a guess become warnings, and
/// many with one cause become the first of them.
void softenInferred(Diagnostics& diagnostics);

} // namespace assay
