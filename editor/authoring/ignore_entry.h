#pragma once

#include "base/result.h"
#include "project/snapshot.h"

namespace assay {

/// False for a problem that leaves data unread or unchecked, which an `ignore` entry would pass off as clean.
bool isIgnorable(const Diagnostic& problem);

/// What an entry's `at` can be to cover the problem, narrowest first: its address and those above it, or its file.
std::vector<std::string> ignorablePlaces(const Diagnostic& problem);

/// Adds an `ignore` entry to the project file, and creates that if there is none. `written` has no mods applied.
Result<Change> planIgnore(const Snapshot& written, Code code, const std::string& at, std::string_view reason);

} // namespace assay
