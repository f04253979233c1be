#include "playtest/game_view.h"

#include <QKeyEvent>
#include <QOpenGLPaintDevice>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace assay {

GameView::GameView(PlaySession& session, QWidget* parent) : QOpenGLWidget(parent), m_session(session), m_screen(session)
{
    setObjectName("playtestView");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_screen.setSize(GameView::sizeHint());
    connect(&session, &PlaySession::changed, this, qOverload<>(&QWidget::update));
}

GameView::~GameView()
{
    releaseGl();
}

void GameView::initializeGL()
{
    m_renderer = std::make_unique<SpriteRenderer>();
    m_contextLoss = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseGl);
}

void GameView::releaseGl()
{
    disconnect(m_contextLoss);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void GameView::paintGL()
{
    m_renderer->begin(size(), devicePixelRatio());
    m_renderer->fill(rect(), theme::backdrop);
    if (m_session.game() && m_renderer->error().isEmpty()) {
        paintGame();
        return;
    }
    Overlay message;
    message.text(rect().adjusted(20, 20, -20, -20),
                 m_session.game() ? tr("OpenGL refused the shaders: ") + m_renderer->error()
                                  : tr("The game starts once the data has no errors."),
                 {.pixelSize = 13, .color = theme::faint, .alignment = Qt::AlignCenter, .wraps = true});
    paintLabels(message, 1);
}

void GameView::paintGame()
{
    const ScreenLayout parts = m_screen.layout();
    m_renderer->setZoom(parts.zoom);
    m_screen.drawArena(m_frame);
    m_renderer->fill(parts.arena, theme::floor);
    m_renderer->draw(m_frame, parts.camera);
    m_screen.drawMine(m_frame);
    m_renderer->fill(parts.mine, theme::backdrop);
    m_renderer->draw(m_frame, {});
    m_renderer->unclip();

    for (const Overlay& layer : {m_screen.hud(), m_screen.dialogs()}) {
        m_renderer->draw(layer.shapes, {});
        paintLabels(layer, parts.zoom);
    }
}

void GameView::paintLabels(const Overlay& overlay, double zoom)
{
    if (overlay.labels.empty())
        return;
    // A painter on the widget itself is redirected during QWidget::grab, and the picture would have no text.
    QOpenGLPaintDevice framebuffer(size() * devicePixelRatio());
    framebuffer.setDevicePixelRatio(devicePixelRatio() * zoom);
    QPainter painter(&framebuffer);
    overlay.paintLabels(painter);
}

bool GameView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_screen.setSize(size());
    if (!m_session.game() || !passOn(*event))
        return QOpenGLWidget::event(event);
    event->accept();
    update();
    return true;
}

bool GameView::passOn(QEvent& event)
{
    switch (event.type()) {
    // While the view has the focus, its keys are not the window's shortcuts.
    case QEvent::ShortcutOverride: return m_screen.wantsKey(static_cast<QKeyEvent&>(event));
    case QEvent::KeyPress:
        if (!m_screen.wantsKey(static_cast<QKeyEvent&>(event)))
            return false;
        m_screen.pressKey(static_cast<QKeyEvent&>(event));
        return true;
    case QEvent::KeyRelease: m_screen.releaseKey(static_cast<QKeyEvent&>(event)); return false;
    case QEvent::FocusOut: m_screen.releaseAllKeys(); return false;
    case QEvent::Leave: m_screen.pointAt({}); return true;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return passOnMouse(static_cast<QMouseEvent&>(event));
    case QEvent::Wheel: scroll(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::ToolTip: showTip(static_cast<QHelpEvent&>(event)); return true;
    case QEvent::ContextMenu: return true; // The right button is the game's, not the dock's.
    default: return false;
    }
}

bool GameView::passOnMouse(QMouseEvent& event)
{
    const ScreenLayout parts = m_screen.layout();
    const QPointF point = event.position() / parts.zoom;
    const bool isDoubleClickOnArena = event.type() == QEvent::MouseButtonDblClick && parts.arena.contains(point) &&
                                      !m_screen.dialogs().hotspotAt(point);
    if (event.type() == QEvent::MouseMove)
        setCursor(m_screen.pointAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    else if (event.button() == Qt::RightButton || isDoubleClickOnArena)
        m_screen.showRowAt(point);
    else if (event.button() == Qt::LeftButton)
        m_screen.click(point);
    return true;
}

/// A touchpad sends a notch in many small parts.
void GameView::scroll(const QWheelEvent& event)
{
    m_unusedWheelAngle += event.angleDelta().y();
    m_screen.scrollMenu(-m_unusedWheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_unusedWheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    m_screen.pointAt(event.position() / m_screen.layout().zoom);
}

void GameView::showTip(const QHelpEvent& event)
{
    const QString tip = m_screen.tipAt(QPointF(event.pos()) / m_screen.layout().zoom);
    QToolTip::showText(event.globalPos(), tip.isEmpty() ? tip : Qt::convertFromPlainText(tip), this);
}

} // namespace assay
