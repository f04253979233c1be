#pragma once

#include "project/snapshot.h"

#include <cstdio>
#include <span>
#include <string>

namespace assay::cli {

/// Compiler-style text: each diagnostic with its line of source and a mark beneath the place.
void printTextReport(const Snapshot& snapshot, std::span<const Diagnostic> diagnostics, std::FILE* stream);

/// A JSON array with one diagnostic a line.
std::string jsonReport(std::span<const Diagnostic> diagnostics);

} // namespace assay::cli
