#pragma once

#include "check/finding.h"
#include "check/schema.h"

#include <optional>

namespace assay {

class SchemaEffort;

/// Adds a finding for every way in which `value` breaks the schema. With `only`, adds just those whose subject overlaps
/// that range, and skips the values that cannot give one. A check that would run away gives one `limit` finding
/// in place of all others. Checks that give a `shared` effort are held to its limits together.
void checkAgainstSchema(const Schema& schema, JsonValue value, std::optional<ByteRange> only, Findings& out,
                        SchemaEffort* shared = nullptr);

bool satisfies(const Schema& schema, JsonValue value);

} // namespace assay
