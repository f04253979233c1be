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

/// Adds `value` before the first child of a container that has one.
Splices spliceInFirst(const Document& document, JsonValue container, JsonValue value, std::string_view key = {});

/// Removes the child, one comma, and the comment at the end of a line that the child has to itself.
Splices spliceOut(const Document& document, JsonValue container, JsonValue child);
/// The same where the child before it is at hand. The splices for children that are not neighbours never overlap.
Splices spliceOut(const Document& document, JsonValue container, JsonValue previous, JsonValue child);

/// The comments of a child that has its lines to itself.
struct ChildLines {
    ByteRange above; ///< Up to the child's first byte.
    ByteRange after; ///< What follows it and its comma on its last line.
};

/// `previousEnd` is where its neighbour or the opening bracket ends. Nothing for a child that shares a line.
std::optional<ChildLines> linesOf(std::string_view text, ByteOffset previousEnd, JsonValue child);

/// Puts each of `moved` where the same one of `children` stands, with the comments above it and at the end of its line.
/// Both hold the same children of the container, `children` in the order of the text. Commas stay where they are.
Splices splicesToReorder(const Document& document, JsonValue container, std::span<const JsonValue> children,
                         std::span<const JsonValue> moved);

} // namespace assay
