#pragma once

#include "ui/source/source_rows.h"

#include <QTextLayout>

namespace assay::ui {

/// One row of a source view, coloured and measured. It speaks in the file's byte offsets.
class RowLayout {
public:
    RowLayout(std::string_view text, const SourceRows& rows, int row, const QFont& font);

    [[nodiscard]] ByteRange range() const { return {m_offsets.front(), m_offsets.back()}; }
    /// An offset outside the row counts as its nearer end.
    [[nodiscard]] qreal xOf(ByteOffset offset) const;
    [[nodiscard]] ByteOffset offsetAt(qreal x) const;
    /// The next place for the caret within the row.
    [[nodiscard]] ByteOffset step(ByteOffset offset, bool isForward, QTextLayout::CursorMode mode) const;

    void draw(QPainter& painter, QPointF at) const { m_layout.draw(&painter, at); }

private:
    [[nodiscard]] int positionOf(ByteOffset offset) const;
    [[nodiscard]] QList<QTextLayout::FormatRange> colouring(std::string_view text, SourceState state) const;

    QTextLayout m_layout;
    std::vector<ByteOffset> m_offsets; ///< For each position in the layout, its end included.
};

} // namespace assay::ui
