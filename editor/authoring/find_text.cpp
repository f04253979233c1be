#include "authoring/find_text.h"

#include "base/text.h"

#include <QChar>

#include <bit>

namespace assay {
namespace {

bool isCapital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

char32_t takeFolded(std::string_view text, std::size_t& offset)
{
    const char byte = text[offset];
    if (static_cast<unsigned char>(byte) >= 0x80U)
        return QChar::toCaseFolded(takeCharacter(text, offset));
    ++offset;
    return isCapital(byte) ? byte - 'A' + 'a' : byte;
}

} // namespace

char32_t takeCharacter(std::string_view text, std::size_t& offset)
{
    const auto lead = static_cast<unsigned char>(text[offset++]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0)
        return lead;
    if (size == 1 || size > 4 || offset + size - 1 > text.size())
        return QChar::ReplacementCharacter;
    char32_t character = lead & (0x7FU >> size);
    for (const char byte : text.substr(offset, size - 1)) {
        if (!isContinuationByte(byte))
            return QChar::ReplacementCharacter;
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    offset += size - 1;
    return character > QChar::LastValidCodePoint ? char32_t{QChar::ReplacementCharacter} : character;
}

TextQuery::TextQuery(std::string text, Options options) : m_text(std::move(text)), m_options(options)
{
    for (std::size_t offset = 0; offset < m_text.size();)
        m_folded += takeFolded(m_text, offset);
}

std::optional<ByteRange> TextQuery::matchAt(std::string_view text, std::size_t offset) const
{
    std::size_t end = offset;
    if (m_options.matchesCase) {
        if (!text.substr(offset).starts_with(m_text))
            return std::nullopt;
        end += m_text.size();
    } else {
        // Folding may change a character's length in bytes, so the text cannot be folded first and then searched.
        for (const char32_t wanted : m_folded) {
            if (end == text.size() || takeFolded(text, end) != wanted)
                return std::nullopt;
        }
    }
    return ByteRange{static_cast<ByteOffset>(offset), static_cast<ByteOffset>(end)};
}

std::optional<ByteRange> TextQuery::firstIn(std::string_view text, ByteOffset from) const
{
    if (m_text.empty())
        return std::nullopt;
    if (m_options.isWholeValue) {
        const auto match = from == 0 ? matchAt(text, 0) : std::nullopt;
        return match && match->end == text.size() ? match : std::nullopt;
    }
    for (std::size_t offset = from; offset < text.size(); ++offset) {
        if (const auto match = isContinuationByte(text[offset]) ? std::nullopt : matchAt(text, offset))
            return match;
    }
    return std::nullopt;
}

std::string TextQuery::replacedIn(std::string_view text, std::string_view replacement) const
{
    std::string replaced;
    ByteOffset done = 0;
    while (const auto match = firstIn(text, done)) {
        const std::size_t start = replaced.append(text.substr(done, match->begin - done)).size();
        replaced.append(replacement);
        // Replacing "iron" with "steel" should make "Iron Ore" into "Steel Ore".
        if (isCapital(text[match->begin]) && !isCapital(m_text.front()) && !replacement.empty() &&
            replacement.front() >= 'a' && replacement.front() <= 'z')
            replaced[start] += 'A' - 'a';
        done = match->end;
    }
    return replaced.append(text.substr(done));
}

} // namespace assay
