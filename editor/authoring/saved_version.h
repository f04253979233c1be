#pragma once

#include "authoring/workspace.h"

namespace assay {

/// The change that takes every unsaved edit back.
Change changeToSaved(const Workspace& workspace);

} // namespace assay
