#pragma once

#include "check/schema.h"

#include <functional>

namespace assay {

using FitsSchema = std::function<bool(const Schema&, JsonValue)>;

/// The members or elements of `container` that are left to the schema's `unevaluatedProperties` or `unevaluatedItems`.
/// What a failed part of the schema speaks of counts as evaluated wherever the whole fails with it, so that one mistake
/// is not reported twice.
std::vector<JsonValue> unevaluatedChildren(const Schema& schema, JsonValue container, const FitsSchema& fits);

} // namespace assay
