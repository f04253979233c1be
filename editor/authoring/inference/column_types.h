#pragma once

// What the values of a column have in common, leaving out the few that look like slips.

#include "authoring/inference/column.h"

namespace assay::inference {

/// As JSON Schema names them. None if there are too few values to tell.
std::vector<std::string> typesOf(const Column& column, std::size_t fewestValues);

/// The few strings that the column keeps to, as JSON; none if it does not.
std::vector<std::string> choicesOf(const Column& column);

/// "color", "image" or nothing.
std::string_view formatOf(const Column& column);

/// The fields of the column's objects, without those that are a rare misspelling of another.
std::vector<const Column*> fieldsOf(const Column& column);

} // namespace assay::inference
