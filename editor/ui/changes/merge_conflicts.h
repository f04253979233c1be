#pragma once

#include "ui/session/session.h"

class QWidget;

namespace assay::ui {

/// Whether a file of the project has git's conflict markers.
bool hasMergeConflicts(const Workspace& workspace);

/// Asks which side to keep of each cell in which the sides differ, and takes the markers out, as one step of the
/// history.
void resolveMergeConflicts(Session& session, QWidget& parent);

} // namespace assay::ui
