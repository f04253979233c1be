#pragma once

// Problems that the reader and the tables have already noticed, and that only need putting into words.

#include "check/finding.h"
#include "project/snapshot.h"

namespace assay {

/// Syntax errors, liberties that the dialect forbids, and repeated keys.
Findings readingFindings(const ProjectFile& file, Dialect dialect);

/// A readable file in which its tables find no place for rows.
std::optional<Finding> shapeFinding(const Snapshot& snapshot, FileIndex index);

/// Repeated ids, and rows that inherit from themselves. `findingsByFile` has an entry for each of the project's files.
void addTableFindings(const Snapshot& snapshot, TableIndex index, std::vector<Findings>& findingsByFile);

} // namespace assay
