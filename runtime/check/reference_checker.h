#pragma once

#include "check/finding.h"
#include "project/references.h"

namespace assay {

/// Adds a finding for each reference in the rows that names no row, or one that it does not agree with.
void checkReferences(const Snapshot& snapshot, const ReferenceFinder& finder, RowIndex first, RowIndex end,
                     Findings& out);

/// Whether a reference that is written the same could have another verdict now, because its targets have changed.
bool targetsDiffer(const Snapshot& now, const Snapshot& before, const ReferenceFinder& finder);

} // namespace assay
