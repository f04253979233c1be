#pragma once

// Finds what other programs have changed, by polling. A file system watcher loses a file that is replaced, misses
// writes in place, and has a limit that one game with a file for each row can reach.

#include "project/snapshot.h"

#include <filesystem>
#include <map>

namespace assay {

struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// By the path that a file is known by in its project. A file that does not exist has none.
using DiskStamps = std::map<std::string, FileStamp>;

/// Whether a file at `path` is part of the project, or would be if it existed.
bool belongsToProject(const Snapshot& written, const std::string& path);

/// Stamps every file in `folder` that belongs to the project, be it new since `written`, and the game's scripts.
DiskStamps stampFiles(const Snapshot& written, const std::filesystem::path& folder);

/// The files that have changed, appeared or gone.
std::vector<std::string> differingFiles(const DiskStamps& before, const DiskStamps& after);

} // namespace assay
