#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// The tables in one readable file, taken by itself: rows, groups of rows, a wrapper around several tables, settings.
/// They have no names yet.
std::vector<TableGuess> tablesInFile(const ProjectFile& file);

/// The members or elements of a container, without notes.
std::vector<GuessedRow> rowsIn(JsonValue container, const ProjectFile& file);

/// The folders that lead to the file, then its name without the ending.
JsonPath namesOf(const ProjectFile& file);
std::string globIn(const JsonPath& folder, std::string_view pattern);

/// Whether a pattern can name this step, which would otherwise be read as a wildcard.
bool isPlainStep(std::string_view step);

} // namespace assay::inference
