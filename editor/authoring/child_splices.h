#pragma once

// The smallest splices that add a child to a container or take one out, leaving comments with their owners.

#include "json/document.h"

#include <string_view>

namespace assay {

/// Adds `value`, from any document, after the child `after`, or last if that is no value. `key` is for objects.
Splices spliceIn(const Document& document, JsonValue container, JsonValue after, std::string_view key, JsonValue value);

/// Adds `value` before the first element of an array that has one.
Splices spliceInFirst(const Document& document, JsonValue array, JsonValue value);

/// Removes the child, one comma, and the comment at the end of a line that the child has to itself.
Splices spliceOut(const Document& document, JsonValue container, JsonValue child);

} // namespace assay
