#pragma once

#include "base/diagnostic.h"
#include "json/dialect.h"
#include "json/node.h"

#include <string>
#include <vector>

namespace assay {

constexpr int maxNesting = 512;
constexpr std::size_t maxSyntaxErrors = 100;

struct SyntaxError {
    ByteRange range;
    std::string message;
    Code code = Code::Syntax;
};

struct LibertyTaken {
    ByteOffset offset;
    Liberty liberty;

    bool operator==(const LibertyTaken&) const = default;
};

/// Two members of one object with the same key, by the ranges of their keys.
struct DuplicateKey {
    ByteRange earlier;
    ByteRange later;

    bool operator==(const DuplicateKey&) const = default;
};

/// All that the reader finds in a text.
struct Reading {
    std::vector<Node> nodes;
    std::vector<SyntaxError> errors;
    std::vector<LibertyTaken> liberties; ///< In the order of the text.
    std::vector<DuplicateKey> duplicates;
    /// An error left it unclear which value belongs where, so the nodes are a guess and are not worth checking.
    bool isGarbled = false;
};

} // namespace assay
