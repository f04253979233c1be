#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace assay {

/// A user's text for a message: in quotes, with control characters escaped, and cut short if it is long.
std::string quote(std::string_view text);

/// `text` cut at a character boundary to about `maxBytes`, ending in "..." if anything was cut.
std::string shorten(std::string_view text, std::size_t maxBytes);

/// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

/// "a", "a or b", "a, b or c".
std::string joinWords(std::span<const std::string> words, std::string_view conjunction);

std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);

constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The number of characters in UTF-8 text.
std::size_t characterCount(std::string_view text);

} // namespace assay
