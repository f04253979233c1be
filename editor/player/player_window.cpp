#include "player/player_window.h"

#include "playtest/game_view.h"
#include "playtest/run_menu.h"
#include "playtest/timeline_bar.h"

#include <QMenuBar>
#include <QRandomGenerator>
#include <QScreen>
#include <QVBoxLayout>

namespace assay {

PlayerWindow::PlayerWindow(PlaySession& session)
{
    auto* view = new GameView(session);
    auto* timeline = new TimelineBar(session);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(timeline);
    const auto refresh = [this, timeline, &session] {
        timeline->setVisible(session.isWatchingReplay());
        setWindowTitle(tr("Bellhold, seed %1").arg(session.seed()));
    };
    connect(&session, &PlaySession::changed, this, refresh);
    refresh();

    auto* menu = new RunMenu(session, this);
    menu->addSeparator();
    menu->addAction(tr("&New Mine"), QKeySequence::New, this, [&session] {
        constexpr int seedsThatAreEasyToRead = 1'000'000;
        session.setSeed(static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(seedsThatAreEasyToRead)));
    });
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    menuBar()->addMenu(menu);

    resize(QSize(1280, 760).boundedTo(screen()->availableSize()));
    view->setFocus();
}

} // namespace assay
