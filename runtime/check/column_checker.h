#pragma once

#include "check/finding.h"
#include "check/schema.h"

namespace assay {

/// Where an inferred schema lists a column's types. Under "type", a guess would make the editor refuse other values.
constexpr std::string_view seenTypesKeyword = "x-seen-types";

/// A name is compared with only so many fields, the commonest, however many a table has.
constexpr std::size_t mostComparedFields = 100;

/// Checks a row against a schema that was inferred from its table. Only two things are worth a warning then: a value of
/// another type than its column's, and a field whose name is a near miss of a column's.
void checkAgainstColumns(const Schema& columns, JsonValue value, Findings& out);

/// Whether `written` looks like a slip for `meant`: the same but for letter case and separators, or for one letter.
bool isNearMiss(std::string_view written, std::string_view meant);

} // namespace assay
