#pragma once

#include "json/node.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// Puts `replacement` in place of a range of bytes.
struct Splice {
    ByteRange range;
    std::string replacement;

    bool operator==(const Splice&) const = default;
};

/// Splices of one text, in ascending order and not overlapping. Every range counts bytes of the text before any of
/// them.
using Splices = std::vector<Splice>;

std::string applySplices(std::string_view text, std::span<const Splice> splices);

/// The splices that turn the result of `applySplices` back into exactly `text`.
Splices inverseSplices(std::string_view text, std::span<const Splice> splices);

/// The one splice that turns `before` into `after`, without their common start and end.
Splice differenceBetween(std::string_view before, std::string_view after);

} // namespace assay
