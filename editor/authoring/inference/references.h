#pragma once

#include "authoring/inference/targets.h"

namespace assay::inference {

/// The references of tables whose shapes are known. Rules for one column are in the order in which they apply.
std::vector<ReferenceGuess> guessReferences(std::span<const TableGuess> tables, const Targets& targets);

/// The field by which rows of the table inherit from each other, or nothing.
std::string inheritanceField(const TableGuess& table, const ReferenceGuess& reference);

} // namespace assay::inference
