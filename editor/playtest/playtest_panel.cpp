#include "playtest/playtest_panel.h"

#include "game/test_scene.h"
#include "playtest/controls.h"
#include "playtest/game_view.h"
#include "playtest/opengl.h"
#include "playtest/shortcut_bar.h"
#include "playtest/timeline_bar.h"

#include <QLabel>
#include <QVBoxLayout>

namespace assay {
namespace {

QLabel* makeMessage(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMargin(8);
    // A long word in a message must not widen the dock.
    label->setMinimumWidth(1);
    return label;
}

} // namespace

PlaytestPanel::PlaytestPanel(QWidget* parent) : QWidget(parent), m_banner(makeMessage("playtestBanner"))
{
    setObjectName("playtest");
    m_session.setWatched(false);
    m_banner->setStyleSheet("background: #4a3410; color: #ffdf9e;");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(0);
    column->addWidget(new TransportBar(m_session));
    column->addWidget(new ShortcutBar(m_session));
    column->addWidget(new TimelineBar(m_session));
    column->addWidget(m_banner);
    m_banner->hide();
}

PlaytestPanel::~PlaytestPanel()
{
    // The children refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

// A window with an OpenGL widget is drawn whole at every change, and loads the driver before it shows. Projects without
// a game are spared both.
void PlaytestPanel::prepareView()
{
    if (m_view)
        return;
    const bool wasShown = window()->isVisible();
    const bool wasActive = isActiveWindow();
    m_view = makeView();
    auto* column = static_cast<QVBoxLayout*>(layout());
    // Above the banner, so that the arena does not jump at every typo.
    column->insertWidget(column->indexOf(m_banner), m_view, 1);
    if (wasShown)
        window()->show();
    if (wasActive)
        activateWindow();
}

QWidget* PlaytestPanel::makeView()
{
    if (!isOpenGlAvailable()) {
        QLabel* message = makeMessage("playtestNoOpenGl");
        message->setAlignment(Qt::AlignCenter);
        message->setText(tr("The playtest needs OpenGL 3.3, which this display does not have. Everything else works."
                            "\n\nOn Debian, the package libgl1-mesa-dri provides it without a graphics card."));
        return message;
    }
    auto* view = new GameView(m_session);
    connect(&view->gameScreen(), &GameScreen::rowRequested, this, &PlaytestPanel::rowRequested);
    return view;
}

void PlaytestPanel::setContent(std::shared_ptr<const Content> content)
{
    prepareView();
    m_banner->hide();
    m_session.setContent(std::move(content));
}

void PlaytestPanel::showStale(const QString& reason, bool isOfAnotherProject)
{
    prepareView();
    const QString running = !game() ? tr("The game cannot start.")
                            : isOfAnotherProject
                                ? tr("This project's game cannot start. What runs here is the previous project's.")
                                : tr("Still running the last good data.");
    m_banner->setText(running + '\n' + reason);
    m_banner->show();
}

bool PlaytestPanel::canTestRows(const QString& table)
{
    return hasTestScenes(table.toStdString());
}

Result<> PlaytestPanel::testRow(const QString& table, const QString& id)
{
    return m_session.startScene(table.toStdString(), id.toStdString());
}

void PlaytestPanel::showEvent(QShowEvent* event)
{
    m_session.setWatched(true);
    QWidget::showEvent(event);
}

void PlaytestPanel::hideEvent(QHideEvent* event)
{
    m_session.setWatched(false);
    QWidget::hideEvent(event);
}

} // namespace assay
