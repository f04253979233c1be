#pragma once

#include "playtest/entity_card.h"
#include "playtest/hit_effects.h"
#include "playtest/session.h"

#include <QOpenGLWidget>

namespace assay {

/// Shows a session's game with its HUD, and turns keys and clicks into its commands. It takes the focus only from a
/// click or the Tab key. Make one only where `isOpenGlAvailable()`.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GameView(PlaySession& session, QWidget* parent = nullptr);
    ~GameView() override;

    [[nodiscard]] QSize sizeHint() const override { return {520, 680}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {340, 280}; }

    // What is on the screen now. The session must have a game.
    [[nodiscard]] ScreenLayout screenLayout() const;
    /// The cards and buttons that lie on top, then the HUD beneath them.
    [[nodiscard]] Overlay dialogs() const;
    [[nodiscard]] Overlay hud() const;

    /// For shapes, in the last frame. Text is drawn by QPainter.
    [[nodiscard]] int drawCalls() const { return m_renderer ? m_renderer->drawCallsInFrame() : 0; }

Q_SIGNALS:
    /// The user asks to see a row, such as "enemies/blob".
    void rowRequested(const QString& address);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintGame(const Game& game);
    void paintLabels(const Overlay& overlay);
    void releaseGl();
    [[nodiscard]] std::optional<ClickAction> actionAt(QPointF point) const;
    [[nodiscard]] ClickAction actionForKey(const QKeyEvent& event) const;
    void perform(const ClickAction& action);

    PlaySession& m_session;
    std::unique_ptr<SpriteRenderer> m_renderer;
    QMetaObject::Connection m_contextLoss;
    Frame m_frame;
    HitEffects m_hitEffects;
    Selection m_selection;
};

} // namespace assay
