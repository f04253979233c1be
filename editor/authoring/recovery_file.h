#pragma once

// The copy of the unsaved edits that outlasts a crash.

#include "authoring/reconcile.h"

namespace assay {

/// The unsaved files, each with what it was edited from. They can be handed to another thread.
std::vector<FileVersions> unsavedVersions(const Workspace& workspace);

/// The text of a recovery file, which holds `base` and `ours`.
std::string recoveryText(std::span<const FileVersions> files);
/// Reads one, with the workspace's files as "theirs".
Result<std::vector<FileVersions>> readRecoveryText(const Workspace& workspace, std::string text);

} // namespace assay
