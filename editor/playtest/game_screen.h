#pragma once

#include "playtest/entity_card.h"
#include "playtest/game_menu.h"
#include "playtest/hit_effects.h"
#include "playtest/mine_feedback.h"
#include "playtest/session.h"

class QKeyEvent;

namespace assay {

/// What a session's game looks like, and what keys and clicks do to it. It draws nothing itself. Points and areas are
/// in the layout's screen units, and the session must have a game whenever anything is asked of it.
class GameScreen : public QObject {
    Q_OBJECT

public:
    explicit GameScreen(PlaySession& session);

    void setSize(QSizeF logicalPixels) { m_size = logicalPixels; }
    [[nodiscard]] ScreenLayout layout() const;
    [[nodiscard]] MineCamera mineCamera() const;

    // From the back to the front:
    void drawArena(Frame& frame) const;
    void drawMine(Frame& frame) const;
    [[nodiscard]] Overlay hud() const;
    [[nodiscard]] Overlay dialogs() const;

    /// Whether the key is the game's, and so none of the window's shortcuts.
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    void pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    void releaseAllKeys();

    /// Returns whether a click there would do something. Nothing means that the pointer has left.
    bool pointAt(std::optional<QPointF> point);
    void click(QPointF point);
    /// Asks for the row that defines what is there.
    void showRowAt(QPointF point);
    void scrollMenu(int rows);
    [[nodiscard]] QString tipAt(QPointF point) const;

Q_SIGNALS:
    /// The user asks to see a row, such as "enemies/blob".
    void rowRequested(const QString& address);

private:
    [[nodiscard]] const Game& game() const { return *m_session.game(); }
    [[nodiscard]] std::optional<Hotspot> hotspotAt(QPointF point) const;
    [[nodiscard]] std::optional<MineCell> cellAt(std::optional<QPointF> point) const;
    void selectAt(QPointF point);
    void typeIntoCode(const QKeyEvent& event);
    void showScene(const QString& table, const QString& id);

    void perform(const ClickAction& action);
    void act(std::monostate /*nothing*/) {}
    void act(const Command& command);
    void act(const ShowRow& row) { Q_EMIT rowRequested(row.address); }
    void act(PlayAgain /*action*/) { m_session.restart(); }
    void act(TakeOver /*action*/) { m_session.takeOver(); }
    void act(TogglePause /*action*/) { m_session.setPaused(!m_session.isPaused()); }
    void act(MenuPage page) { m_menu.showPage(page); }
    void act(TurnMenuPage action) { m_menu.turnPage(action.steps); }
    void act(MoveMenuCursor action) { m_menu.moveCursor(action.steps, layout().menu, game()); }
    void act(ScrollMenu action) { scrollMenu(action.rows); }
    void act(UseMenuCard action);
    void act(TypeCode action);

    PlaySession& m_session;
    QSizeF m_size;
    GameMenu m_menu;
    HitEffects m_hitEffects;
    MineFeedback m_feedback;
    Selection m_selection;
    std::optional<QPointF> m_pointer;
    std::vector<Heading> m_heldHeadings; ///< The last one steers.
};

} // namespace assay
