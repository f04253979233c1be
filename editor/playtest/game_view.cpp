#include "playtest/game_view.h"

#include <QKeyEvent>
#include <QOpenGLPaintDevice>
#include <QPainter>

namespace assay {

GameView::GameView(PlaySession& session, QWidget* parent) : QOpenGLWidget(parent), m_session(session)
{
    setObjectName("playtestView");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&session, &PlaySession::changed, this, qOverload<>(&QWidget::update));
    connect(&session, &PlaySession::ticked, this, [this] { m_hitEffects.collect(m_session.game()->arena()); });
    connect(&session, &PlaySession::restarted, this, [this] {
        m_hitEffects.clear();
        m_selection = {};
    });
}

GameView::~GameView()
{
    releaseGl();
}

ScreenLayout GameView::screenLayout() const
{
    return ScreenLayout::fit(size(), m_session.game()->arena().size());
}

Overlay GameView::dialogs() const
{
    const Game& game = *m_session.game();
    const ScreenLayout layout = screenLayout();
    Overlay overlay;
    if (game.outcome() == Outcome::Lost) {
        addDefeat(overlay, layout.arena, game);
        return overlay;
    }
    addEntityCard(overlay, layout, game.arena(), m_selection);
    // Text is drawn after all of a layer's shapes, so two cards must not share a place.
    if (overlay.labels.empty())
        addNotices(overlay, layout.arena, game);
    addCrate(overlay, layout.arena, game);
    return overlay;
}

Overlay GameView::hud() const
{
    const Game& game = *m_session.game();
    const ScreenLayout layout = screenLayout();
    Overlay overlay;
    m_hitEffects.addNumbers(overlay, layout, game.arena());
    addStatusBar(overlay, layout.statusBar, game);
    addTowerPanel(overlay, layout.panel, game);
    if (m_session.isPaused())
        addPausedMark(overlay, layout.arena);
    return overlay;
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
        paintGame(*m_session.game());
        return;
    }
    Overlay message;
    message.text(rect().adjusted(20, 20, -20, -20),
                 m_session.game() ? tr("OpenGL refused the shaders: ") + m_renderer->error()
                                  : tr("The game starts once the data has no errors."),
                 {.pixelSize = 13, .color = theme::faint, .alignment = Qt::AlignCenter, .wraps = true});
    paintLabels(message);
}

void GameView::paintGame(const Game& game)
{
    const ScreenLayout layout = screenLayout();
    drawFrame(game, m_frame);
    m_hitEffects.addFlashes(m_frame, game.arena());
    m_renderer->fill(layout.arena, theme::floor);
    m_renderer->draw(m_frame, layout.camera);
    m_renderer->unclip();

    for (const Overlay& layer : {hud(), dialogs()}) {
        m_renderer->draw(layer.shapes, {});
        paintLabels(layer);
    }
}

void GameView::paintLabels(const Overlay& overlay)
{
    if (overlay.labels.empty())
        return;
    // A painter on the widget itself is redirected during QWidget::grab, and the picture would have no text.
    QOpenGLPaintDevice framebuffer(size() * devicePixelRatio());
    framebuffer.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&framebuffer);
    overlay.paintLabels(painter);
}

bool GameView::event(QEvent* event)
{
    // While the view has the focus, its keys are not the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && actionForKey(*static_cast<QKeyEvent*>(event)).index() != 0) {
        event->accept();
        return true;
    }
    return QOpenGLWidget::event(event);
}

ClickAction GameView::actionForKey(const QKeyEvent& event) const
{
    const Game* game = m_session.game();
    if (!game || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (game->outcome() == Outcome::Lost)
        return isEnter ? ClickAction(PlayAgain{}) : ClickAction();
    if (!game->progress().isCrateOpen())
        return key == Qt::Key_Space ? ClickAction(OpenCrate{}) : ClickAction();
    if (isEnter)
        return PickOffer{game->progress().cursor()};
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return PickOffer{key - Qt::Key_1};
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return MoveCrateCursor{key == Qt::Key_Left ? -1 : 1};
    return key == Qt::Key_Escape ? ClickAction(CloseCrate{}) : ClickAction();
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    if (const ClickAction action = actionForKey(*event); action.index() != 0)
        perform(action);
    else if (event->key() == Qt::Key_P && event->modifiers() == Qt::NoModifier)
        m_session.setPaused(!m_session.isPaused());
    else
        QOpenGLWidget::keyPressEvent(event);
}

std::optional<ClickAction> GameView::actionAt(QPointF point) const
{
    if (!m_session.game())
        return ClickAction();
    for (const Overlay& layer : {dialogs(), hud()}) {
        if (const Hotspot* spot = layer.hotspotAt(point))
            return spot->action;
    }
    return std::nullopt;
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    const ClickAction action = actionAt(event->position()).value_or(ClickAction());
    setCursor(action.index() != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (const auto* pick = std::get_if<PickOffer>(std::get_if<Command>(&action))) {
        if (const int steps = pick->offer - m_session.game()->progress().cursor())
            perform(MoveCrateCursor{steps});
    }
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<ClickAction> action = actionAt(event->position())) {
        perform(*action);
        return;
    }
    constexpr double slackPixels = 8;
    const Camera camera = screenLayout().camera;
    m_selection = selectionAt(m_session.game()->arena(), camera.toWorld(event->position()), slackPixels / camera.scale);
    update();
}

void GameView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const bool isOnArena = !actionAt(event->position());
    mousePressEvent(event);
    if (!isOnArena || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<ShowRow> row = rowOfSelection(m_session.game()->arena(), m_selection))
        perform(*row);
}

void GameView::perform(const ClickAction& action)
{
    if (const auto* command = std::get_if<Command>(&action))
        (void)m_session.apply(*command); // These name no row, so they cannot fail.
    else if (const auto* row = std::get_if<ShowRow>(&action))
        Q_EMIT rowRequested(row->address);
    else if (std::holds_alternative<PlayAgain>(action))
        m_session.restart();
}

} // namespace assay
