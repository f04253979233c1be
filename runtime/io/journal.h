#pragma once

// A save over several files, which is completed or rolled back however it is interrupted.
//
// 1. Each folder gets a plan, which lists its files with fingerprints of their old and new bytes.
// 2. Each file gets both versions beside it, under hidden names.
// 3. The plans are renamed to journals. From here on, the save is completed unless someone has changed a file.
// 4. The new versions take the files' places.
// 5. The journals become plans again, and the hidden files and then the plans are removed.

#include "io/disk_steps.h"
#include "io/safe_write.h"

#include <span>

namespace assay {

struct FolderWrites {
    DiskFolder folder;
    std::vector<FileWrite> writes;
    std::string prefix; ///< Goes before its paths in messages and conflicts.
};

/// `writeFiles` over several folders, such as a project and its mods, as one save.
[[nodiscard]] WriteOutcome writeFolders(std::span<const FolderWrites> folders, const DiskSteps& disk = {});

/// Completes or rolls back any interrupted save that touched these folders, and locks them. Where there was none, it
/// writes nothing. A file that someone has changed since is never overwritten. The paths are `DiskFolder::root`s.
Result<FolderLocks> settleAndLock(const std::set<std::filesystem::path>& folders, FolderLocks::Purpose purpose,
                                  const DiskSteps& disk = {});

/// One file of a journalled save.
struct Replacement {
    std::filesystem::path folder;
    std::filesystem::path file;            ///< Absolute, and inside the folder.
    std::optional<std::string_view> bytes; ///< Nothing to delete it.
    std::string fingerprint;               ///< Of the version that may be replaced.
    std::string name;                      ///< For messages.
};

Failure cannotSave(std::string_view name, std::string_view reason);

/// Tells a file's versions apart, its absence included.
std::string fingerprintOf(const std::filesystem::path& file);

/// Makes all the replacements or none. The caller holds the folders' locks.
Result<> replaceTogether(std::span<const Replacement> replacements, const DiskSteps& disk);

} // namespace assay
