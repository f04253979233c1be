#pragma once

#include "check/checked_project.h"

#include <span>
#include <string>

namespace assay::test {

/// Loads and checks files that exist only in memory.
CheckedProject checked(FileTexts files, const LoadOptions& options = {});

/// One `toLine` a diagnostic, so that a whole report can be compared at once.
std::string lines(std::span<const Diagnostic> diagnostics);

} // namespace assay::test
