#pragma once

// Says why a text is not JSON in the writer's terms, where the token that the reader tripped on would mislead.

#include "json/reading.h"

#include <optional>
#include <string>
#include <string_view>

namespace assay {

/// An empty file, or one in another encoding.
std::optional<SyntaxError> findUnreadableText(std::string_view text);

/// Where a reading's errors share one cause (conflict markers, Hjson, a forgotten bracket), leaves one that names it.
void reduceToRootCause(std::string_view text, Reading& reading);

std::string explainBadKey(std::string_view text, ByteOffset offset, std::string_view junk, bool colonFollows);
std::string explainTextAfterValue(std::string_view text, ByteOffset valueEnd, ByteOffset offset, char close);

} // namespace assay
