#pragma once

#include "base/result.h"
#include "io/folder.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct FileWrite {
    std::string path;
    std::optional<std::string_view> bytes; ///< Nothing to delete the file.
    /// What the writer believes is on disk; nothing for a new file. Anything else there is someone else's work.
    std::optional<std::string_view> expected;
    bool overwritesOthers = false;
};

struct WriteOutcome {
    std::size_t written = 0; ///< All of the files, or 0 after a failure.
    std::optional<Failure> failure;
    std::vector<std::string> conflicts; ///< Every file that another program has changed, if that is the failure.
};

/// Writes all the files, durably, or none: a full disk, a read-only file or a file that another program has changed
/// leaves every file as it was. After a crash, `settleAndLock` in io/journal.h completes the save or rolls it back.
[[nodiscard]] WriteOutcome writeFiles(const DiskFolder& folder, std::span<const FileWrite> writes);

/// The same for one file that the user has named, whose path may lead anywhere.
Result<> writeFileAt(FileWrite write);

} // namespace assay
