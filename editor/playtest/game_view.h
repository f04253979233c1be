#pragma once

#include "playtest/game_screen.h"

#include <QOpenGLWidget>

class QHelpEvent;

namespace assay {

/// Draws a GameScreen, and passes it the keys and clicks. It takes the focus only from a click or the Tab key. Make
/// one only where `isOpenGlAvailable()`.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GameView(PlaySession& session, QWidget* parent = nullptr);
    ~GameView() override;

    [[nodiscard]] QSize sizeHint() const override { return {520, 680}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 320}; }

    GameScreen& gameScreen() { return m_screen; }

    /// For shapes, in the last frame. Text is drawn by QPainter.
    [[nodiscard]] int drawCalls() const { return m_renderer ? m_renderer->drawCallsInFrame() : 0; }

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;

private:
    void paintGame();
    void paintLabels(const Overlay& overlay, double zoom);
    void releaseGl();
    /// Whether the event was the game's.
    bool passOn(QEvent& event);
    bool passOnMouse(QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    void showTip(const QHelpEvent& event);

    PlaySession& m_session;
    GameScreen m_screen;
    std::unique_ptr<SpriteRenderer> m_renderer;
    QMetaObject::Connection m_contextLoss;
    Frame m_frame;
    int m_unusedWheelAngle = 0;
};

} // namespace assay
