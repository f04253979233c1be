#pragma once

// What must hold for any project, and for any change to one.

#include "check/checked_project.h"

namespace assay::fuzz {

/// Every diagnostic has a message, and a place inside its file.
void requireLocatedDiagnostics(const Snapshot& snapshot, std::span<const Diagnostic> diagnostics);

/// The project after the change. Its check must equal a fresh one, and the inverse must bring back the same bytes and
/// the same diagnostics.
CheckedProject soundlyChanged(const CheckedProject& before, const Change& change);

/// No file that could be read before has a syntax error now.
void requireStillReadable(const Snapshot& before, const Snapshot& after);

} // namespace assay::fuzz
