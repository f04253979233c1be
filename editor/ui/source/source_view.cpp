#include "ui/source/source_view.h"

#include "base/text.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace assay::ui {

SourceView::SourceView()
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
}

void SourceView::showDocument(DocumentPtr document, bool followsChange)
{
    if (document == m_document)
        return;
    const DocumentPtr older = std::exchange(m_document, std::move(document));
    if (older->text().empty()) {
        m_rows = SourceRows(m_document->text(), fittingColumns());
        m_caret = m_anchor = placeForCaret(0);
        return fitRows();
    }
    const Splice difference = differenceBetween(older->text(), m_document->text());
    m_rows.update(m_document->text(), difference);
    const auto end = static_cast<ByteOffset>(difference.range.begin + difference.replacement.size());
    for (ByteOffset* offset : {&m_caret, &m_anchor})
        *offset = placeForCaret(*offset >= difference.range.end ? *offset - difference.range.end + end
                                                                : std::min(*offset, end));
    fitRows();
    if (followsChange)
        moveCaret(end, false);
}

void SourceView::showProblems(Diagnostics problems)
{
    m_problems = std::move(problems);
    viewport()->update();
}

int SourceView::gutterWidth() const
{
    const qsizetype digits = std::max<qsizetype>(QString::number(m_rows[m_rows.count() - 1].line).size(), 3);
    return fontMetrics().horizontalAdvance('0') * static_cast<int>(digits + 3);
}

int SourceView::fittingColumns() const
{
    // The gutter counts as its widest, so that a line more never cuts the whole file again.
    constexpr int gutterColumns = 11;
    constexpr int fewestColumns = 20;
    const qreal fitting = viewport()->width() / QFontMetricsF(font()).horizontalAdvance('0');
    return std::max(static_cast<int>(fitting) - gutterColumns, fewestColumns);
}

int SourceView::visibleRowCount() const
{
    return std::max(viewport()->height() / rowHeight(), 1);
}

void SourceView::fitRows()
{
    int top = verticalScrollBar()->value();
    if (m_rows.columns() != fittingColumns()) {
        const ByteOffset topOffset = m_rows[std::min(top, m_rows.count() - 1)].begin;
        m_rows = SourceRows(m_document->text(), fittingColumns());
        top = m_rows.rowAt(topOffset);
    }
    verticalScrollBar()->setRange(0, std::max(m_rows.count() - visibleRowCount(), 0));
    verticalScrollBar()->setPageStep(visibleRowCount());
    verticalScrollBar()->setValue(top);
    viewport()->update();
}

void SourceView::resizeEvent(QResizeEvent*)
{
    fitRows();
}

ByteOffset SourceView::placeForCaret(ByteOffset offset) const
{
    const ByteRange row = m_rows.contentOf(m_rows.rowAt(offset));
    offset = std::clamp(offset, row.begin, row.end);
    while (offset > row.begin && offset < row.end && isContinuationByte(m_document->text()[offset]))
        --offset;
    return offset;
}

ByteOffset SourceView::endOfRow(int row) const
{
    const ByteOffset end = m_rows.contentOf(row).end;
    return m_rows.rowAt(end) == row ? end : placeForCaret(end - 1);
}

ByteRange SourceView::rangeOf(const Location& where) const
{
    // A script's problem knows only its line.
    if (where.byteOffset == 0 && where.line > 1)
        return m_rows.contentOf(m_rows.firstRowOfLine(where.line));
    return {static_cast<ByteOffset>(where.byteOffset), static_cast<ByteOffset>(where.byteOffset + where.byteCount)};
}

std::vector<const Diagnostic*> SourceView::problemsNear(ByteOffset offset) const
{
    const int row = m_rows.rowAt(offset);
    const ByteOffset begin = row == 0 ? 0 : m_rows[row].begin;
    const ByteOffset end = row + 1 < m_rows.count() ? m_rows[row + 1].begin : std::numeric_limits<ByteOffset>::max();
    std::vector<const Diagnostic*> near;
    for (const Diagnostic& problem : m_problems) {
        if (const ByteRange range = rangeOf(problem.where);
            range.begin < end && std::max(range.end, range.begin + 1) > begin)
            near.push_back(&problem);
    }
    return near;
}

void SourceView::moveCaret(ByteOffset offset, bool keepsAnchor)
{
    m_caret = placeForCaret(offset);
    if (!keepsAnchor)
        m_anchor = m_caret;
    const int row = m_rows.rowAt(m_caret);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - visibleRowCount() + 1, row));
    viewport()->update();
    Q_EMIT caretMoved();
}

void SourceView::reveal(ByteRange range)
{
    const int row = m_rows.rowAt(range.begin);
    if (const int top = verticalScrollBar()->value(); row < top || row >= top + visibleRowCount())
        verticalScrollBar()->setValue(row - visibleRowCount() / 2);
    m_anchor = placeForCaret(range.end);
    moveCaret(range.begin, true);
}

QRect SourceView::caretRect() const
{
    const int row = m_rows.rowAt(m_caret);
    return {gutterWidth() + qRound(layoutOf(row).xOf(m_caret)), (row - verticalScrollBar()->value()) * rowHeight(), 2,
            rowHeight()};
}

void SourceView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    const int first = verticalScrollBar()->value();
    for (int row = first; row <= first + visibleRowCount() && row < m_rows.count(); ++row)
        paintRow(painter, row, (row - first) * rowHeight());
    if (hasFocus())
        painter.fillRect(caretRect(), QColor(colours::accent));
}

void SourceView::paintRow(QPainter& painter, int row, int top) const
{
    const RowLayout layout = layoutOf(row);
    const int digit = fontMetrics().horizontalAdvance('0');
    const auto rectOf = [&](ByteRange range) {
        const qreal left = layout.xOf(range.begin);
        return QRectF(gutterWidth() + left, top, std::max<qreal>(layout.xOf(range.end) - left, digit / 2.0),
                      rowHeight());
    };
    if (row == m_rows.rowAt(m_caret))
        painter.fillRect(0, top, viewport()->width(), rowHeight(), palette().alternateBase());
    if (selection().size() > 0 && selection().overlaps({layout.range().begin, layout.range().end + 1}))
        painter.fillRect(rectOf(selection()), palette().highlight());

    QColor numberColour = colours::dim;
    for (const Diagnostic* problem : problemsNear(m_rows[row].begin)) {
        numberColour = colourOf(problem->severity);
        painter.fillRect(rectOf(rangeOf(problem->where)).adjusted(0, rowHeight() - 2, 0, 0), numberColour);
        painter.fillRect(0, top, 3, rowHeight(), numberColour);
    }
    painter.setPen(numberColour);
    if (m_rows.startsLine(row) || top == 0)
        painter.drawText(0, top, gutterWidth() - 2 * digit, rowHeight(), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(m_rows[row].line));
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(painter, QPointF(gutterWidth(), top + 1));
}

ByteOffset SourceView::offsetAt(QPointF point) const
{
    const int row = std::clamp(verticalScrollBar()->value() + qFloor(point.y() / rowHeight()), 0, m_rows.count() - 1);
    return std::min(layoutOf(row).offsetAt(point.x() - gutterWidth()), endOfRow(row));
}

bool SourceView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList messages;
    for (const Diagnostic* problem : problemsNear(offsetAt(help->pos())))
        messages << qt(problem->message);
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join('\n')), this);
    return true;
}

void SourceView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        moveCaret(offsetAt(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void SourceView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCaret(offsetAt(event->position()), true);
}

void SourceView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::string& text = m_document->text();
    const auto isInWord = [&](ByteOffset offset) { return !QByteArrayView(" \t\"{}[]:,/").contains(text[offset]); };
    const ByteOffset offset = offsetAt(event->position());
    const ByteRange row = m_rows.contentOf(m_rows.rowAt(offset));
    ByteRange word{offset, offset};
    while (word.begin > row.begin && isInWord(word.begin - 1))
        --word.begin;
    while (word.end < row.end && isInWord(word.end))
        ++word.end;
    moveCaret(word.begin, false);
    moveCaret(word.end, true);
}

} // namespace assay::ui
