#include "ui/source/row_layout.h"

#include "authoring/find_text.h"
#include "ui/theme.h"

#include <QFontMetricsF>

#include <algorithm>

namespace assay::ui {
namespace {

/// A picture for a character that would be invisible or would break the row.
char32_t shownFor(char32_t character)
{
    constexpr char32_t controlPictures = 0x2400;
    switch (character) {
    case '\t': return character;
    case QChar::Nbsp: return U'°';
    case QChar::LineSeparator:
    case QChar::ParagraphSeparator: return U'¶';
    case QChar::ByteOrderMark: return U'¤';
    default: return character < ' ' ? controlPictures + character : character;
    }
}

/// Whether the string that goes on at `offset` is followed by a colon. It looks only a short way.
bool endsAsKey(std::string_view text, std::size_t offset, SourceState state)
{
    constexpr std::size_t longestKey = 300;
    for (const char byte : text.substr(offset, longestKey)) {
        if (state == SourceState::Code && byte != ' ' && byte != '\t')
            return byte == ':';
        state = stateAfter(state, byte);
    }
    return false;
}

bool isInString(SourceState state)
{
    return state == SourceState::String || state == SourceState::Escape;
}

} // namespace

RowLayout::RowLayout(std::string_view text, const SourceRows& rows, int row, const QFont& font)
{
    const ByteRange content = rows.contentOf(row);
    QString shown;
    for (std::size_t offset = content.begin; offset < content.end;) {
        const auto begin = static_cast<ByteOffset>(offset);
        shown += QStringView(QChar::fromUcs4(shownFor(takeCharacter(text.substr(0, content.end), offset))));
        m_offsets.resize(shown.size(), begin);
    }
    m_offsets.push_back(content.end);

    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(QFontMetricsF(font).horizontalAdvance('0') * SourceRows::tabColumns);
    m_layout.setText(shown);
    m_layout.setFont(font);
    m_layout.setTextOption(option);
    m_layout.setFormats(colouring(text, rows[row].state));
    m_layout.beginLayout();
    m_layout.createLine();
    m_layout.endLayout();
}

QList<QTextLayout::FormatRange> RowLayout::colouring(std::string_view text, SourceState state) const
{
    QList<QTextLayout::FormatRange> formats;
    bool isKey = isInString(state) && endsAsKey(text, m_offsets.front(), state);
    for (int position = 0; position + 1 < std::ssize(m_offsets); ++position) {
        const char byte = text[m_offsets[position]];
        const SourceState before = std::exchange(state, stateAfter(state, byte));
        if (isInString(state) && !isInString(before))
            isKey = endsAsKey(text, m_offsets[position] + 1, state);

        QTextCharFormat format;
        if (isInString(before) || isInString(state)) {
            if (isKey)
                format.setForeground(QColor(colours::reference));
        } else {
            const bool isWord =
                before == SourceState::Code && state == before && !QByteArrayView("{}[]:,").contains(byte);
            format.setForeground(isWord ? QColor(colours::formula) : QColor(colours::dim));
        }
        if (!formats.isEmpty() && formats.back().format == format)
            ++formats.back().length;
        else
            formats.append({position, 1, format});
    }
    return formats;
}

int RowLayout::positionOf(ByteOffset offset) const
{
    return static_cast<int>(std::ranges::lower_bound(m_offsets, std::min(offset, m_offsets.back())) -
                            m_offsets.begin());
}

qreal RowLayout::xOf(ByteOffset offset) const
{
    return m_layout.lineAt(0).cursorToX(positionOf(offset));
}

ByteOffset RowLayout::offsetAt(qreal x) const
{
    return m_offsets[m_layout.lineAt(0).xToCursor(x)];
}

ByteOffset RowLayout::step(ByteOffset offset, bool isForward, QTextLayout::CursorMode mode) const
{
    const int position = positionOf(offset);
    return m_offsets[isForward ? m_layout.nextCursorPosition(position, mode)
                               : m_layout.previousCursorPosition(position, mode)];
}

} // namespace assay::ui
