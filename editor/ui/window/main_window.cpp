#include "ui/window/main_window.h"

#include "ui/inspector/inspector_panel.h"
#include "ui/search/search.h"
#include "ui/setup/setup_dialog.h"
#include "ui/source/source_offer.h"
#include "ui/tables/table_menu.h"
#include "ui/text.h"
#include "ui/usages/usage_list.h"
#include "ui/window/menus.h"
#include "ui/window/playtest_link.h"
#include "ui/window/recent_projects.h"
#include "ui/window/start_page.h"
#include "ui/window/status_bar.h"
#include "ui/window/views.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QPixmapCache>
#include <QScreen>
#include <QStackedWidget>
#include <QUndoView>

namespace assay::ui {

MainWindow::MainWindow()
    : m_centre(new QStackedWidget), m_startPage(new StartPage(m_files)), m_tabs(new TableTabs(m_session))
{
    m_centre->addWidget(m_startPage);
    m_centre->addWidget(m_tabs);
    setCentralWidget(m_centre);
    setStatusBar(makeStatusBar(m_session));
    if (!restoreGeometry(m_settings.value("geometry").toByteArray()))
        resize((screen()->availableSize() * 0.94).boundedTo({1800, 1040}));
    addPanels();
    updateTitle();

    connect(&m_files, &ProjectFiles::aboutToOpen, this, &MainWindow::rememberProject);
    connect(&m_session, &Session::opened, this, &MainWindow::showProject);
    connect(&m_session, &Session::changed, this, &MainWindow::updateTitle);
    connect(&m_session, &Session::changed, this, &MainWindow::followGame);
    connect(&m_session, &Session::saved, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which as a member would go before them.
    m_session.blockSignals(true);
    m_session.history().blockSignals(true);
    m_tabs->blockSignals(true);
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_usualDocks << dock;
    return dock;
}

void MainWindow::addPanels()
{
    auto* tables = new TableList(m_session);
    auto* problems = new ProblemList(m_session);
    auto* playtest = new PlaytestPanel;
    auto* history = new QUndoView(&m_session.history());
    history->setObjectName("history");
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("As it was opened"));
    linkPlaytest(m_session, *playtest);
    connect(m_tabs, &TableTabs::gridOpened, playtest,
            [this, playtest](GridView* grid) { offerRowTests(m_session, *playtest, *grid); });
    connect(m_tabs, &TableTabs::currentTableChanged, tables, &TableList::markCurrent);

    setDockNestingEnabled(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("tablesDock", tr("Tables"), Qt::LeftDockWidgetArea, tables);
    QDockWidget* inspector =
        addDock("inspectorDock", tr("Inspector"), Qt::RightDockWidgetArea, new InspectorPanel(m_session));
    addDock("usagesDock", tr("Used by"), Qt::RightDockWidgetArea, new UsageList(m_session));
    m_playtestDock = addDock("playtestDock", tr("Playtest"), Qt::RightDockWidgetArea, playtest);
    QDockWidget* problemsDock = addDock("problemsDock", tr("Problems"), Qt::BottomDockWidgetArea, problems);
    tabifyDockWidget(problemsDock, addDock("historyDock", tr("History"), Qt::BottomDockWidgetArea, history));
    connect(&m_session, &Session::inspectorRequested, inspector, [inspector] {
        inspector->show();
        inspector->raise();
        inspector->widget()->setFocus();
    });
    addMenus(*this, m_session, m_files, *problems);
    addTableMenu(*menuBar(), *tables, *m_tabs);
    addViews(*this, m_session, *m_tabs);
    addSearch(*this, m_session);
    addSourceView(*this, m_session, *m_tabs);
    addSetup(*this, m_session);
    addWindowMenus(*this, m_session, *m_tabs, [this] {
        restoreState(m_bareLayout);
        sizePanels();
    });
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
        dock->toggleViewAction()->setEnabled(false);
    }
    m_bareLayout = saveState();
}

void MainWindow::sizePanels()
{
    const auto dock = [this](const char* name) { return findChild<QDockWidget*>(name); };
    for (QDockWidget* one : std::as_const(m_usualDocks))
        one->setVisible(one != m_playtestDock || m_session.project()->state().gameData());
    addDockWidget(Qt::RightDockWidgetArea, dock("inspectorDock"));
    // On a small screen a fourth column would leave the grid no room, so the inspector goes beneath the tables.
    const int digit = fontMetrics().horizontalAdvance('0');
    if (width() >= digit * 190 || m_playtestDock->isHidden()) {
        splitDockWidget(dock("inspectorDock"), m_playtestDock, Qt::Horizontal);
        resizeDocks({dock("inspectorDock"), m_playtestDock},
                    {std::max(width() * 19 / 100, digit * 40), width() * 29 / 100}, Qt::Horizontal);
        splitDockWidget(dock("inspectorDock"), dock("usagesDock"), Qt::Vertical);
        resizeDocks({dock("inspectorDock"), dock("usagesDock")}, {height() * 4 / 5, height() / 5}, Qt::Vertical);
        resizeDocks({dock("tablesDock")}, {digit * 25}, Qt::Horizontal);
    } else {
        splitDockWidget(dock("tablesDock"), dock("inspectorDock"), Qt::Vertical);
        tabifyDockWidget(dock("historyDock"), dock("usagesDock"));
        resizeDocks({dock("tablesDock"), m_playtestDock}, {digit * 35, width() * 32 / 100}, Qt::Horizontal);
        resizeDocks({dock("tablesDock"), dock("inspectorDock")}, {height() / 3, height() * 2 / 3}, Qt::Vertical);
    }
    dock("problemsDock")->raise();
    resizeDocks({dock("problemsDock")}, {height() / 6}, Qt::Vertical);
}

void MainWindow::setVisible(bool visible)
{
    // The start page may well lead to a game, and the window would flicker if its view came only then.
    if (visible && !m_session.project())
        findChild<PlaytestPanel*>()->prepareView();
    QMainWindow::setVisible(visible);
}

void MainWindow::openProject(const std::filesystem::path& folder, const OpenOptions& options)
{
    if (const auto opened = m_files.open(folder, options); !opened)
        m_startPage->showFailure(qt(opened.error()));
}

void MainWindow::openLastProject(const OpenOptions& options)
{
    if (const QStringList folders = recentProjects(); !folders.isEmpty())
        openProject(folders.first().toStdString(), options);
}

void MainWindow::showProject()
{
    // It holds the thumbnails, whose keys are unique only within one opening of a project.
    QPixmapCache::clear();
    m_centre->setCurrentWidget(m_tabs);
    if (!restoreState(m_settings.value(m_session.settingsGroup() + "/panels").toByteArray()))
        sizePanels();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->toggleViewAction()->setEnabled(true);
    if (!m_session.project()->state().gameData())
        m_playtestDock->hide();
    m_playtestDock->toggleViewAction()->setVisible(m_session.project()->state().gameData());
    m_tabs->showTables(m_settings.value(m_session.settingsGroup() + "/tabs").toStringList());
    updateTitle();
}

void MainWindow::followGame()
{
    const bool hasGame = m_session.project()->state().gameData();
    if (QAction* toggle = m_playtestDock->toggleViewAction(); toggle->isVisible() != hasGame) {
        toggle->setVisible(hasGame);
        m_playtestDock->setVisible(hasGame);
    }
}

void MainWindow::rememberProject()
{
    if (!m_session.project())
        return;
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue(m_session.settingsGroup() + "/panels", saveState());
    m_settings.setValue(m_session.settingsGroup() + "/tabs", m_tabs->openTables());
}

void MainWindow::updateTitle()
{
    const Workspace* workspace = m_session.workspace();
    setWindowTitle(workspace ? qt(workspace->folder().filename().string()) + "[*] – Assay" : "Assay");
    setWindowModified(m_session.hasUnsavedEdits());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.close());
    if (event->isAccepted()) {
        rememberProject();
    }
}

} // namespace assay::ui
