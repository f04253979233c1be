#pragma once

#include "project/spec.h"

#include <string>
#include <vector>

namespace assay {

/// The tables in a file that no project file describes, from its shape alone: an object of rows, an array of rows, a
/// wrapper around such arrays, or else settings. They are named after `path` without its ending.
std::vector<TableSpec> guessTables(const std::string& path, JsonValue root);

} // namespace assay
