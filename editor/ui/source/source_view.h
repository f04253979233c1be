#pragma once

#include "ui/source/row_layout.h"
#include "json/document.h"

#include <QAbstractScrollArea>

namespace assay::ui {

/// Shows a document's bytes with a caret, line numbers and problems. Qt's text widgets keep a copy of the text in which
/// line ends, U+00A0 and U+2028 are changed, and lay a whole line out at once; this draws the visible rows from the
/// file.
class SourceView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SourceView();

    /// The caret stays with the text around it or, with `followsChange`, goes to what differs.
    void showDocument(DocumentPtr document, bool followsChange);
    void showProblems(Diagnostics problems);

    [[nodiscard]] const Document& document() const { return *m_document; }
    [[nodiscard]] ByteOffset caret() const { return m_caret; }
    [[nodiscard]] ByteRange selection() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }
    /// Those that touch the row on which `offset` is shown.
    [[nodiscard]] std::vector<const Diagnostic*> problemsNear(ByteOffset offset) const;

    /// Selects the range, and brings it to the middle if it is out of view.
    void reveal(ByteRange range);
    void reveal(const Location& where) { reveal(rangeOf(where)); }

Q_SIGNALS:
    void caretMoved();

protected:
    [[nodiscard]] const SourceRows& rows() const { return m_rows; }
    [[nodiscard]] RowLayout layoutOf(int row) const { return {m_document->text(), m_rows, row, font()}; }
    [[nodiscard]] int visibleRowCount() const;
    [[nodiscard]] QRect caretRect() const;
    /// The last place for the caret that is still shown on that row.
    [[nodiscard]] ByteOffset endOfRow(int row) const;
    void moveCaret(ByteOffset offset, bool keepsAnchor);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] int gutterWidth() const;
    [[nodiscard]] int fittingColumns() const;
    [[nodiscard]] ByteOffset offsetAt(QPointF point) const;
    [[nodiscard]] ByteOffset placeForCaret(ByteOffset offset) const;
    [[nodiscard]] ByteRange rangeOf(const Location& where) const;
    void fitRows();
    void paintRow(QPainter& painter, int row, int top) const;

    DocumentPtr m_document = Document::read("");
    SourceRows m_rows{"", 0};
    Diagnostics m_problems;
    ByteOffset m_caret = 0;
    ByteOffset m_anchor = 0;
};

} // namespace assay::ui
