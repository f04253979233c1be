#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// The tables of files whose rows are told apart by a type field; none if the files are not of that sort. Types that
/// share fields and never an id make one table. Takes the files that it has accounted for out of `files`.
std::vector<TableGuess> takeTypedTables(const JsonPath& folder, std::vector<const ProjectFile*>& files);

} // namespace assay::inference
