#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// Every table in the files, with its key and a name of its own.
std::vector<TableGuess> guessAllTables(std::vector<const ProjectFile*> files);

} // namespace assay::inference
