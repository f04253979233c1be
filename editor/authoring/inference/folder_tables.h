#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// The tables of a whole folder, without their names: of single files, and of folders whose files belong together. A
/// file that cannot be read joins the table of its folder, or none.
std::vector<TableGuess> tablesInFolder(std::vector<const ProjectFile*> files);

} // namespace assay::inference
