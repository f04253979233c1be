#pragma once

#include <string>
#include <string_view>

namespace assay {

bool isUtf8(std::string_view text);

/// Of UTF-8's mark, or 0 if the text does not start with it.
std::size_t byteOrderMarkSize(std::string_view text);

/// UTF-8 text in a form that is equal for texts that differ only in letter case, in how their accents are encoded, or
/// in the amount and kind of space around and between their words.
std::string looseForm(std::string_view text);

/// The text without its byte order mark, and in UTF-8 if the mark says that it is UTF-16 or UTF-32.
std::string withoutByteOrderMark(std::string_view bytes);

} // namespace assay
