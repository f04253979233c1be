#include "json/line_index.h"

#include "base/text.h"
#include "base/unicode.h"

namespace assay {
namespace {

constexpr std::size_t blockBytes = 512;

TextPosition positionAfter(TextPosition position, std::string_view text)
{
    for (std::size_t lineBreak = text.find('\n'); lineBreak != std::string_view::npos; lineBreak = text.find('\n')) {
        position = {position.line + 1, 1};
        text.remove_prefix(lineBreak + 1);
    }
    position.column += static_cast<int>(characterCount(text));
    return position;
}

} // namespace

LineIndex::LineIndex(std::string_view text) : m_text(text)
{
    // Editors do not show the byte order mark, so it takes no column.
    TextPosition position{1, byteOrderMarkSize(text) > 0 ? 0 : 1};
    for (std::size_t begin = 0; begin <= text.size(); begin += blockBytes) {
        m_blockStarts.push_back(position);
        position = positionAfter(position, text.substr(begin, blockBytes));
    }
}

TextPosition LineIndex::positionOf(ByteOffset offset) const
{
    const std::size_t block = offset / blockBytes;
    const TextPosition position =
        positionAfter(m_blockStarts.at(block), m_text.substr(block * blockBytes, offset % blockBytes));
    return {position.line, std::max(position.column, 1)};
}

} // namespace assay
