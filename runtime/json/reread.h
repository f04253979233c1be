#pragma once

#include "json/document.h"

#include <optional>
#include <string>

namespace assay {

struct Rereading {
    Reading reading;
    TouchedPart touched;
};

/// Reads `text`, which differs from the old document only in what was `changed`, by reading just the values there and
/// copying the other nodes. The result equals a full reading; where that cannot be made sure of, there is none.
std::optional<Rereading> reread(const Document& old, ByteRange changed, const std::string& text);

} // namespace assay
