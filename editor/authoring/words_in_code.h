#pragma once

#include "json/splice.h"

namespace assay {

/// Where `word` stands in code with no letter, digit or underscore beside it.
std::vector<ByteOffset> offsetsOfWord(std::string_view text, std::string_view word);

} // namespace assay
