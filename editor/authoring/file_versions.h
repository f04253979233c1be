#pragma once

// Versions of one file, of which null is the one where it does not exist.

#include "project/snapshot.h"

namespace assay {

/// Empty for a file that does not exist.
std::string_view textOf(const DocumentPtr& document);

bool isSameVersion(const DocumentPtr& one, const DocumentPtr& other);

FileChange changeBetween(std::string path, const DocumentPtr& before, const DocumentPtr& after);

} // namespace assay
