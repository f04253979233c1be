#pragma once

#include "project/snapshot.h"

#include <map>

namespace assay {

struct Fix {
    std::string summary; ///< "Remove 3 trailing commas"
    FileChange change;
};

/// Finds the mends that need no guess: every value reads the same afterwards, and no comment is lost. A file with a
/// syntax error gets none.
class SafeFixes {
public:
    /// `written` has no mods applied.
    explicit SafeFixes(Snapshot written) : m_written(std::move(written)) {}

    std::optional<Fix> of(const Diagnostic& problem);
    /// Every fix for `problems` as one change.
    Change ofAll(std::span<const Diagnostic> problems);

private:
    Snapshot m_written;
    /// For each repeated key, by its offset, that of the key which it repeats.
    std::map<FileIndex, std::map<std::size_t, ByteOffset>> m_repeats;
};

} // namespace assay
