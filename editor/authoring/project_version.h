#pragma once

#include "authoring/workspace.h"

namespace assay {

/// A project to read and not to edit: a folder, or "git:REV:DIR" for the folder DIR as that revision has it. The mods
/// are taken from the disk either way.
Result<ProjectState> openVersion(const std::string& name, const OpenOptions& options = {});

bool isRevision(std::string_view name);

} // namespace assay
