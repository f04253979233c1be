#pragma once

#include "playtest/menu_pages.h"

namespace assay {

/// The stock, the crafting queue, and the pages of cards. It holds only where the player is in them.
class GameMenu {
public:
    void add(Overlay& overlay, const QRectF& area, const Game& game) const;

    [[nodiscard]] MenuPage page() const { return m_page; }
    void showPage(MenuPage page);
    /// Wraps round.
    void turnPage(int steps);

    /// These scroll so that the cursor stays in view.
    void moveCursor(int steps, const QRectF& area, const Game& game);
    void moveCursorTo(const ShowRow& row, const QRectF& area, const Game& game);
    /// For a card that is in view.
    void pointAt(int card) { m_cursor = card; }
    void scroll(int rows, const QRectF& area, const Game& game);

    /// Of the card under the cursor.
    [[nodiscard]] std::optional<Command> command(const Game& game) const;

    QString code; ///< As typed so far.
    bool isTypingCode = false;

private:
    struct Parts;
    [[nodiscard]] Parts divide(QRectF area, const Game& game) const;
    void addTabs(Overlay& overlay, const Parts& parts, const Game& game) const;
    void addCodeField(Overlay& overlay, const QRectF& area) const;
    void addCards(Overlay& overlay, const Parts& parts, const Game& game) const;

    MenuPage m_page = MenuPage::Tools;
    int m_cursor = 0;
    int m_firstRow = 0;
};

} // namespace assay
