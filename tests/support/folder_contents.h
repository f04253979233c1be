#pragma once

#include "support/temp_project.h"

namespace assay::test {

using FolderContents = std::map<std::string, std::string>;

/// The bytes of every file beneath a folder, hidden ones included, by relative path.
inline FolderContents contentsOf(const std::filesystem::path& folder)
{
    FolderContents files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder)] = readBytes(entry.path());
    }
    return files;
}

} // namespace assay::test
