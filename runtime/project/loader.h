#pragma once

#include "project/layout.h"

namespace assay {

struct LoadedFiles {
    Layout layout;
    std::vector<ProjectFile> files;
};

/// Reads the project file, then every data and schema file that it leads to, and the mods' patches to them.
LoadedFiles loadFiles(std::shared_ptr<const Folder> folder, const LoadOptions& options);

} // namespace assay
