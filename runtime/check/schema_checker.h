#pragma once

#include "check/finding.h"
#include "check/schema.h"

#include <optional>

namespace assay {

/// Adds a finding for every way in which `value` breaks the schema. With `only`, adds just those whose subject overlaps
/// that range, and skips the values that cannot give one. A check that would run away gives one `limit` finding
/// in place of all others.
void checkAgainstSchema(const Schema& schema, JsonValue value, std::optional<ByteRange> only, Findings& out);

bool satisfies(const Schema& schema, JsonValue value);

} // namespace assay
