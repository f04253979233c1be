#pragma once

#include "project/spec.h"

namespace assay {

/// More different findings of one kind in one column than this are taken to have one cause, unless they look like
/// slips.
constexpr std::size_t mostUnfoldedFindings = 4;

/// For the sorted diagnostics of a project whose tables are inferred. Those that rest on a guess become warnings, and
/// many with one cause become the first of them. One that the project ignores stands for no other.
void softenInferred(const ProjectSpec& spec, Diagnostics& diagnostics);

} // namespace assay
