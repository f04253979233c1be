#pragma once

#include "json/splice.h"

#include <string_view>
#include <vector>

namespace assay::ui {

/// What kind of text a byte lies in. It depends only on the bytes before it, so a broken file has one too.
enum class SourceState : std::uint8_t { Code, Slash, String, Escape, LineComment, BlockComment, BlockStar };

SourceState stateAfter(SourceState state, char byte);

/// A file's text cut into rows of the screen. A long line takes several, so no row is costly to draw.
class SourceRows {
public:
    struct Row {
        ByteOffset begin = 0;
        int line = 1;
        SourceState state = SourceState::Code;

        bool operator==(const Row&) const = default;
    };

    static constexpr int tabColumns = 4;

    /// `text` must live until the next `update`.
    SourceRows(std::string_view text, int columns);

    /// Cuts again only from the difference to where the rows fall as they did.
    void update(std::string_view text, const Splice& difference);

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] const Row& operator[](int row) const { return m_rows[row]; }
    [[nodiscard]] bool startsLine(int row) const { return row == 0 || m_rows[row - 1].line != m_rows[row].line; }
    /// Without the line break.
    [[nodiscard]] ByteRange contentOf(int row) const;
    [[nodiscard]] int rowAt(ByteOffset offset) const;
    [[nodiscard]] int firstRowOfLine(int line) const;

    bool operator==(const SourceRows& other) const { return m_rows == other.m_rows; }

private:
    [[nodiscard]] Row firstRow() const;
    /// False at the end of the text.
    bool advance(Row& row) const;

    std::string_view m_text;
    int m_columns;
    std::vector<Row> m_rows;
};

} // namespace assay::ui
