#include "ui/window/menus.h"

#include "ui/theme.h"
#include "ui/window/status_bar.h"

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
    for (const auto signal : {&Session::opened, &Session::changed, &Session::saved})
        QObject::connect(&session, signal, action, update);
    return action;
}

void addFileMenu(QMainWindow& window, QToolBar& bar, Session& session, ProjectFiles& files)
{
    const auto always = [] { return true; };
    QMenu* menu = window.menuBar()->addMenu(QMenu::tr("&File"));
    menu->setObjectName("fileMenu");
    bar.addAction(menu->addAction(icon("open"), QMenu::tr("&Open Folder…"), QKeySequence::Open, &files,
                                  &ProjectFiles::chooseAndOpen));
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
    enabledWhile(menu->addAction(QMenu::tr("Go to the Next &Problem"), Qt::Key_F8, &problems, &ProblemList::goToNext),
                 session, [&session] { return !session.project()->diagnostics().empty(); });
}

void addViewMenu(QMainWindow& window, TableTabs& tabs)
{
    QMenu* menu = window.menuBar()->addMenu(QMenu::tr("&View"));
    menu->setObjectName("viewMenu");
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    menu->addAction(QMenu::tr("&Close the Tab"), Qt::CTRL | Qt::Key_W, &tabs, [&tabs] {
        if (tabs.count() > 0)
            Q_EMIT tabs.tabCloseRequested(tabs.currentIndex());
    });
}

} // namespace

void addMenus(QMainWindow& window, Session& session, ProjectFiles& files, TableTabs& tabs, ProblemList& problems)
{
    QToolBar* bar = window.addToolBar(QMenu::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    addFileMenu(window, *bar, session, files);
    addEditMenu(window, *bar, session, files, problems);
    addViewMenu(window, tabs);

    QAction* layers = bar->addWidget(makeLayerChooser(session));
    layers->setVisible(false);
    QObject::connect(&session, &Session::opened, layers,
                     [layers, &session] { layers->setVisible(!session.workspace()->options().mods.empty()); });
}

} // namespace assay::ui
