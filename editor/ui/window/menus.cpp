#include "ui/window/menus.h"

#include "ui/project_actions.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/window/help.h"
#include "ui/window/pack_for_testers.h"
#include "ui/window/recent_projects.h"
#include "ui/window/status_bar.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace assay::ui {
namespace {

/// Enables the action while `isPossible` holds, which is asked again whenever the project changes.
template <typename Test>
QAction* enabledWhile(QAction* action, Session& session, Test isPossible)
{
    const auto update = [action, &session, isPossible] { action->setEnabled(session.project() && isPossible()); };
    update();
    for (const auto signal : {&Session::opened, &Session::changed, &Session::saved, &Session::findingsChanged})
        QObject::connect(&session, signal, action, update);
    return action;
}

void addRecentMenu(QMenu& parent, ProjectFiles& files)
{
    QMenu* menu = parent.addMenu(QMenu::tr("Open Recen&t"));
    menu->setObjectName("recentMenu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &files] {
        menu->clear();
        const QStringList folders = recentProjects();
        for (qsizetype index = 0; index < folders.size(); ++index) {
            const QString& folder = folders[index];
            menu->addAction(QString("&%1  ").arg(index + 1) + plainMenuText(shortPathOf(folder)), &files,
                            [&files, folder] { files.openRecent(folder); });
        }
        menu->addSeparator();
        menu->addAction(QMenu::tr("&Clear the List"), menu, clearRecentProjects)->setEnabled(!folders.isEmpty());
    });
}

void addFileMenu(QMainWindow& window, QToolBar& bar, Session& session, ProjectFiles& files)
{
    const auto always = [] { return true; };
    QMenu* menu = window.menuBar()->addMenu(QMenu::tr("&File"));
    menu->setObjectName("fileMenu");
    bar.addAction(menu->addAction(icon("open"), QMenu::tr("&Open Folder…"), QKeySequence::Open, &files,
                                  &ProjectFiles::chooseAndOpen));
    addRecentMenu(*menu, files);
    menu->addAction(QMenu::tr("&Copy the Sample…"), &files, &ProjectFiles::copySampleAndOpen);
    enabledWhile(menu->addAction(QMenu::tr("&Reload"), Qt::Key_F5, &files, &ProjectFiles::reload), session, always);
    menu->addSeparator();
    // Enabled even with nothing unsaved, as the first edit may still be in its editor.
    bar.addAction(
        enabledWhile(menu->addAction(icon("save"), QMenu::tr("&Save"), QKeySequence::Save, &files, &ProjectFiles::save),
                     session, always));
    menu->addSeparator();
    enabledWhile(menu->addAction(QMenu::tr("Add a &Mod…"), &files, &ProjectFiles::chooseMod), session, always);
    enabledWhile(menu->addAction(QMenu::tr("C&lose the Mods"), &files, &ProjectFiles::dropMods), session,
                 [&session] { return !session.workspace()->options().mods.empty(); });
    menu->addSeparator();
    QAction* pack = menu->addAction(QMenu::tr("&Pack for Testers…"), &window, [&] {
        if (files.finishEditing())
            packForTesters(window, session);
    });
    pack->setObjectName("pack");
    showWhile(*pack, session, [&session] { return session.project()->state().gameData() != nullptr; });
    menu->addSeparator();
    menu->addAction(QMenu::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void addEditMenu(QMainWindow& window, QToolBar& bar, Session& session, ProjectFiles& files, ProblemList& problems)
{
    QMenu* menu = window.menuBar()->addMenu(QMenu::tr("&Edit"));
    menu->setObjectName("editMenu");
    QUndoStack& history = session.history();
    // What is being typed becomes a step first, so that it is the one undone and is not lost.
    QAction* undo = menu->addAction(icon("undo"), QMenu::tr("&Undo"), QKeySequence::Undo, &history, [&] {
        if (files.finishEditing())
            history.undo();
    });
    QAction* redo = menu->addAction(icon("redo"), QMenu::tr("&Redo"), &history, [&] {
        if (files.finishEditing())
            history.redo();
    });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    bar.addActions({undo, redo});

    menu->addSeparator();
    const auto hasProblems = [&session] { return !session.project()->diagnostics().empty(); };
    enabledWhile(menu->addAction(QMenu::tr("Go to the Next &Problem"), Qt::Key_F8, &problems, &ProblemList::goToNext),
                 session, hasProblems);
    QAction* fixAll = menu->addAction(QMenu::tr("Make All &Safe Fixes"), &problems, [&] {
        if (files.finishEditing())
            problems.fixAll();
    });
    enabledWhile(fixAll, session, hasProblems)->setObjectName("fixAll");
}

void addThemeMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(QMenu::tr("T&heme"));
    auto* choices = new QActionGroup(menu);
    for (const auto& [theme, name] :
         {std::pair(Theme::System, QMenu::tr("As the &System")), std::pair(Theme::Light, QMenu::tr("&Light")),
          std::pair(Theme::Dark, QMenu::tr("&Dark"))}) {
        QAction* choice = choices->addAction(menu->addAction(name, menu, [chosen = theme] { chooseTheme(chosen); }));
        choice->setCheckable(true);
        choice->setChecked(theme == chosenTheme());
    }
}

void addTabActions(QMenu& menu, TableTabs& tabs)
{
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, int step) {
        QAction* action = menu.addAction(text, &tabs, [&tabs, step] {
            if (tabs.count() > 0)
                tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
        });
        action->setShortcuts(keys);
    };
    add(QMenu::tr("&Next Tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}, 1);
    add(QMenu::tr("&Previous Tab"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}, -1);
    menu.addAction(QMenu::tr("&Close the Tab"), Qt::CTRL | Qt::Key_W, &tabs, [&tabs] {
        if (tabs.count() > 0)
            Q_EMIT tabs.tabCloseRequested(tabs.currentIndex());
    });
}

} // namespace

void addMenus(QMainWindow& window, Session& session, ProjectFiles& files, ProblemList& problems)
{
    QToolBar* bar = window.addToolBar(QMenu::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    addFileMenu(window, *bar, session, files);
    addEditMenu(window, *bar, session, files, problems);
    window.menuBar()->addMenu(QMenu::tr("&View"))->setObjectName("viewMenu");

    QAction* layers = bar->addWidget(makeLayerChooser(session));
    layers->setVisible(false);
    QObject::connect(&session, &Session::opened, layers,
                     [layers, &session] { layers->setVisible(!session.workspace()->options().mods.empty()); });
}

void addWindowMenus(QMainWindow& window, Session& session, TableTabs& tabs, const std::function<void()>& resetLayout)
{
    QMenu* view = window.findChild<QMenu*>("viewMenu");
    view->addSeparator();
    addThemeMenu(*view);

    QMenu* menu = window.menuBar()->addMenu(QMenu::tr("&Window"));
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
    enabledWhile(menu->addAction(QMenu::tr("&Reset the Layout"), &window, resetLayout), session, [] { return true; });
    menu->addSeparator();
    addTabActions(*menu, tabs);
    menu->addSeparator();
    menu->addAction(QMenu::tr("&Full Screen"), Qt::Key_F11, &window,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });

    QMenu* help = window.menuBar()->addMenu(QMenu::tr("&Help"));
    help->addAction(QMenu::tr("&Keyboard Shortcuts"), Qt::Key_F1, &window, [&window] { showShortcuts(window); });
    help->addAction(QMenu::tr("&About Assay"), &window, [&window] { showAbout(window); });
}

} // namespace assay::ui
