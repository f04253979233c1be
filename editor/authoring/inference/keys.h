#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

/// The field that identifies the rows, and a second one if some rows go by that instead. Empty if there is none.
std::vector<std::string> guessKeys(std::span<const GuessedRow> rows);

/// Whether a field's name alone marks it as what a row goes by: "id", "Slug", "name".
bool isKeyName(std::string_view field);

/// The share of the table's rows that have an id which no earlier row has.
double shareOfOwnIds(const TableGuess& table);

} // namespace assay::inference
