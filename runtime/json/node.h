#pragma once

#include <cstdint>

namespace assay {

using ByteOffset = std::uint32_t;
using NodeIndex = std::uint32_t;

/// The bytes from `begin` up to, but not including, `end`.
struct ByteRange {
    ByteOffset begin = 0;
    ByteOffset end = 0;

    [[nodiscard]] ByteOffset size() const { return end - begin; }
    /// An empty range overlaps the ranges that it lies strictly inside.
    [[nodiscard]] bool overlaps(ByteRange other) const { return begin < other.end && other.begin < end; }
    [[nodiscard]] bool contains(ByteOffset offset) const { return begin <= offset && offset < end; }

    bool operator==(const ByteRange&) const = default;
};

enum class JsonKind : std::uint8_t {
    Null,
    Boolean,
    Integer, ///< Written without a fraction or an exponent.
    Float,
    String,
    Array,
    Object,
    Invalid, ///< Stands where the reader met a syntax error.
};

/// One value of a document. Nodes lie in one array in the order of the text, each followed by its descendants.
struct Node {
    ByteOffset start;       ///< The key's opening quote in an object, else the same as `begin`.
    ByteOffset keyEnd : 29; ///< Past the key's closing quote; the same as `start` if there is no key.
    bool keyHasEscapes : 1;
    bool hasEscapes : 1;
    bool isShadowed : 1; ///< A later member of the object has the same key, and wins.
    ByteOffset begin;
    ByteOffset end;
    NodeIndex subtreeSize : 28; ///< Counts this node too.
    JsonKind kind : 4;
};

static_assert(sizeof(Node) == 20);

} // namespace assay
