#pragma once

// Why inference believes each thing, for the user who is to confirm it.

#include "authoring/inference/guesses.h"

namespace assay::inference {

std::string evidenceFor(const TableGuess& table);
/// "161 of 162 values are ids of materials"
std::string evidenceFor(const ReferenceGuess& reference);
std::string evidenceFor(const RecipeGuess& recipe);

} // namespace assay::inference
