#pragma once

// The smallest splices that add a child to a container or take one out, leaving comments with their owners.

#include "json/document.h"

#include <array>
#include <span>
#include <string>

namespace assay {

/// A value of any document, and the key for it if it goes into an object.
struct NewChild {
    std::string key;
    JsonValue value;
};

/// Adds one or more children after the child `after`, or last if that is no value. An empty container takes just one.
Splices spliceIn(const Document& document, JsonValue container, JsonValue after, std::span<const NewChild> children);

inline Splices spliceIn(const Document& document, JsonValue container, JsonValue after, const std::string& key,
                        JsonValue value)
{
    return spliceIn(document, container, after, std::array{NewChild{key, value}});
}

/// Adds `value` before the first element of an array that has one.
Splices spliceInFirst(const Document& document, JsonValue array, JsonValue value);

/// Removes the child, one comma, and the comment at the end of a line that the child has to itself.
Splices spliceOut(const Document& document, JsonValue container, JsonValue child);
/// The same where the child before it is at hand. The splices for children that are not neighbours never overlap.
Splices spliceOut(const Document& document, JsonValue container, JsonValue previous, JsonValue child);

/// Puts each of `moved` where the same one of `children` stands, with the comments above it and at the end of its line.
/// Both hold the same children of the container, `children` in the order of the text. Commas stay where they are.
Splices splicesToReorder(const Document& document, JsonValue container, std::span<const JsonValue> children,
                         std::span<const JsonValue> moved);

} // namespace assay
