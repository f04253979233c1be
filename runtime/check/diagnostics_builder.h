#pragma once

#include "check/finding.h"
#include "project/snapshot.h"

#include <span>

namespace assay {

/// Turns findings into the diagnostics that users see: gives each its line, column and address, and leaves out those
/// that only echo another problem.
class DiagnosticsBuilder {
public:
    /// Starts with the problems of the project file, the files and the tables.
    explicit DiagnosticsBuilder(const Snapshot& snapshot);

    void add(std::span<const Diagnostic> diagnostics);
    void add(FileIndex file, std::span<const Finding> findings);

    Diagnostics finish() &&;

private:
    [[nodiscard]] bool isEcho(FileIndex file, const Finding& finding) const;
    void addLocated(FileIndex index, Findings& findings);

    const Snapshot& m_snapshot;
    std::vector<Findings> m_findingsByFile;
    std::vector<bool> m_hasWrongShape;
    Diagnostics m_diagnostics;

    struct Unchecked {
        std::size_t count = 0;
        std::size_t diagnostic = 0;
    };
    std::map<TableIndex, Unchecked> m_unchecked;
};

} // namespace assay
