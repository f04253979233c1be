#include "ui/source/source_rows.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace assay::ui {
namespace {

/// Characters of three bytes and more may be twice as wide as a letter.
int columnsOfByte(char byte)
{
    if (byte == '\t')
        return SourceRows::tabColumns;
    return static_cast<unsigned char>(byte) >= 0xE0U ? 2 : isContinuationByte(byte) ? 0 : 1;
}

} // namespace

SourceState stateAfter(SourceState state, char byte)
{
    using enum SourceState;
    switch (state) {
    case Code: return byte == '"' ? String : byte == '/' ? Slash : Code;
    case Slash: return byte == '/' ? LineComment : byte == '*' ? BlockComment : byte == '"' ? String : Code;
    // A forgotten quote colours its own line, not the rest of the file.
    case String: return byte == '"' || byte == '\n' ? Code : byte == '\\' ? Escape : String;
    case Escape: return byte == '\n' ? Code : String;
    case LineComment: return byte == '\n' ? Code : LineComment;
    case BlockComment: return byte == '*' ? BlockStar : BlockComment;
    case BlockStar: return byte == '/' ? Code : byte == '*' ? BlockStar : BlockComment;
    }
    return state;
}

SourceRows::SourceRows(std::string_view text, int columns) : m_text(text), m_columns(columns)
{
    Row row = firstRow();
    do
        m_rows.push_back(row);
    while (advance(row));
}

SourceRows::Row SourceRows::firstRow() const
{
    return {static_cast<ByteOffset>(byteOrderMarkSize(m_text))};
}

bool SourceRows::advance(Row& row) const
{
    constexpr ByteOffset mostBytesInColumn = 8;
    const ByteOffset limit = row.begin + static_cast<ByteOffset>(m_columns) * mostBytesInColumn;
    Row next = row;
    Row afterGap = row;
    for (int column = 0; next.begin < m_text.size();) {
        const char byte = m_text[next.begin];
        column += columnsOfByte(byte);
        const bool endsLine = byte == '\n' || m_text.substr(next.begin).starts_with("\r\n");
        if ((column > m_columns || next.begin >= limit) && !endsLine) {
            row = afterGap.begin > row.begin ? afterGap : next;
            return true;
        }
        next.state = stateAfter(next.state, byte);
        ++next.begin;
        if (byte == '\n') {
            row = {next.begin, next.line + 1, next.state};
            return true;
        }
        if ((byte == ',' || byte == ' ') && column > m_columns / 2)
            afterGap = next;
    }
    return false;
}

void SourceRows::update(std::string_view text, const Splice& difference)
{
    m_text = text;
    // Where a row ends depends on the text of the next ones, too.
    const int first = std::max(rowAt(difference.range.begin) - 3, 0);
    const auto growth = static_cast<ByteOffset>(difference.replacement.size()) - difference.range.size();
    std::vector<Row> fresh;
    auto kept = m_rows.end();
    Row row = first == 0 ? firstRow() : m_rows[first];
    do {
        if (row.begin >= difference.range.end + growth) {
            const auto old = m_rows.begin() + rowAt(row.begin - growth);
            if (old - m_rows.begin() >= first && old->begin + growth == row.begin && old->state == row.state) {
                kept = old;
                break;
            }
        }
        fresh.push_back(row);
    } while (advance(row));

    const int addedLines = kept == m_rows.end() ? 0 : row.line - kept->line;
    for (Row& later : std::ranges::subrange(kept, m_rows.end()))
        later = {later.begin + growth, later.line + addedLines, later.state};
    m_rows.insert(m_rows.erase(m_rows.begin() + first, kept), fresh.begin(), fresh.end());
}

ByteRange SourceRows::contentOf(int row) const
{
    ByteRange range{m_rows[row].begin,
                    row + 1 < count() ? m_rows[row + 1].begin : static_cast<ByteOffset>(m_text.size())};
    const std::string_view text = m_text.substr(range.begin, range.size());
    range.end -= text.ends_with("\r\n") ? 2 : text.ends_with('\n') ? 1 : 0;
    return range;
}

int SourceRows::rowAt(ByteOffset offset) const
{
    return std::max(static_cast<int>(std::ranges::upper_bound(m_rows, offset, {}, &Row::begin) - m_rows.begin()) - 1,
                    0);
}

int SourceRows::firstRowOfLine(int line) const
{
    return std::min(static_cast<int>(std::ranges::lower_bound(m_rows, line, {}, &Row::line) - m_rows.begin()),
                    count() - 1);
}

} // namespace assay::ui
