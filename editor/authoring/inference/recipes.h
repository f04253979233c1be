#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// The tables whose references read as things that go in and things that come out.
std::vector<RecipeGuess> guessRecipes(std::span<const ReferenceGuess> references);

/// The column that says how many of a referred row are meant; null if there is none.
const Column* amountOf(const ReferenceGuess& reference);

} // namespace assay::inference
