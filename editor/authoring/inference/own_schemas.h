#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

bool isSchemaFile(const ProjectFile& file);

/// Gives a table the schema that its file names in "$schema", or one called after it that nearly all its rows pass. A
/// game's schema may well be for the data as it is after loading, and would then find fault with every row.
void adoptOwnSchemas(std::span<TableGuess> tables, std::span<const ProjectFile* const> schemas);

} // namespace assay::inference
