#include "base/printable.h"

#include "base/unicode.h"

#include <algorithm>

namespace assay {

std::string printable(std::string_view text)
{
    // Counting has no branch to a byte, and nearly all texts are plain.
    if (std::ranges::count_if(text, [](unsigned char byte) { return byte < ' ' || byte >= 0x7F; }) == 0)
        return std::string(text);
    const bool isValid = isUtf8(text);
    std::string safe(text);
    for (std::size_t at = 0; at < safe.size(); ++at) {
        const auto byte = static_cast<unsigned char>(safe[at]);
        const bool isBlank = byte == '\n' || byte == '\t' || (byte == '\r' && safe[at + 1] == '\n');
        if ((byte < ' ' && !isBlank) || byte == 0x7F || (byte > 0x7F && !isValid)) {
            safe[at] = '?';
        } else if (byte == 0xC2 && static_cast<unsigned char>(safe[at + 1]) < 0xA0) {
            // U+0080 to U+009F are controls too, and one of them does what escape and [ do.
            safe[at] = safe[at + 1] = '?';
        }
    }
    return safe;
}

std::string printableLine(std::string_view text)
{
    std::string safe = printable(text);
    std::ranges::replace_if(
        safe, [](char letter) { return letter == '\n' || letter == '\r'; }, '?');
    return safe;
}

} // namespace assay
