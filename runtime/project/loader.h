#pragma once

#include "project/layout.h"

namespace assay {

struct LoadedFiles {
    Layout layout;
    std::vector<ProjectFile> files;
};

/// Reads the project file, then every data and schema file that it leads to, and the mods' patches to them.
/// The `known` files keep their places, and stand in for what the folder holds under their paths.
LoadedFiles loadFiles(std::shared_ptr<const Folder> folder, std::shared_ptr<const LoadOptions> options,
                      std::vector<ProjectFile> known = {});

} // namespace assay
