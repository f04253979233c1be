#pragma once

// Guesses in the words of a project file, each as JSON on one line.

#include "authoring/inference/schema_writer.h"

namespace assay::inference {

/// `schemaPath` is where the inferred schema will be, or empty.
std::string tableJson(const TableGuess& table, const std::string& schemaPath);

/// Whether inference has anything to add to the game's own schema for the table.
bool needsInferredSchema(const TableGuess& table);

std::string referenceJson(const ReferenceGuess& reference, Firmness firmness);

/// So many misses that are near no id are names from elsewhere. A confirmed rule lists them and lets them pass.
bool hasManyMisses(const ReferenceGuess& reference);
bool canListMisses(const ReferenceGuess& reference);

std::string recipeJson(const RecipeGuess& recipe);

} // namespace assay::inference
