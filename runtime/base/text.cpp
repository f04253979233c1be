#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

std::string quote(std::string_view text)
{
    constexpr std::size_t longestQuote = 80;
    return fmt::format("{:?}", shorten(text, longestQuote));
}

std::string shorten(std::string_view text, std::size_t maxBytes)
{
    if (text.size() <= maxBytes)
        return std::string(text);
    while (maxBytes > 0 && isContinuationByte(text[maxBytes]))
        --maxBytes;
    return std::string(text.substr(0, maxBytes)) + "...";
}

std::string counted(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string joinWords(std::span<const std::string> words, std::string_view conjunction)
{
    if (words.size() < 2)
        return words.empty() ? std::string() : words.front();
    return fmt::format("{} {} {}", fmt::join(words.first(words.size() - 1), ", "), conjunction, words.back());
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isContinuationByte));
}

} // namespace assay
