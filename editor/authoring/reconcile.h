#pragma once

// Brings the editor's work together with what another program, or an earlier run, has left.

#include "authoring/merge.h"
#include "authoring/workspace.h"

#include <map>

namespace assay {

/// Two versions of a file, and the one that both come from. Null is a file that does not exist.
struct FileVersions {
    std::string path;
    DocumentPtr base;
    DocumentPtr ours;
    DocumentPtr theirs;
};

using FileConflicts = std::map<std::string, std::vector<MergeConflict>>;
using ChosenConflicts = std::map<std::string, std::set<JsonPath>>;

struct Reconciliation {
    Change change;
    FileConflicts conflicts;
    /// Files that cannot be merged, because a side is missing or broken. The change leaves them as they are.
    std::vector<std::string> unmerged;
};

/// Those of `paths` whose bytes on disk, as "theirs", are not what the workspace last read or saved.
std::vector<FileVersions> changedOnDisk(const Workspace& workspace, std::span<const std::string> paths);

/// The change from the workspace's files to the merged ones. A conflict keeps their value, unless it is in `keepOurs`.
Reconciliation reconcile(const Workspace& workspace, std::span<const FileVersions> files,
                         const ChosenConflicts& keepOurs);

} // namespace assay
