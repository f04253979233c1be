#pragma once

// Finishes by cell a merge that git has left with conflict markers.

#include "authoring/reconcile.h"

namespace assay {

bool hasConflictMarkers(const ProjectFile& file);

/// The two texts that the markers stand for, with the base that git's index holds, or else an empty one. Fails if
/// choosing cells could not keep all that either side wrote.
Result<FileVersions> versionsInConflict(const Workspace& workspace, const ProjectFile& file);

} // namespace assay
