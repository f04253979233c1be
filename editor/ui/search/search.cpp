#include "ui/search/search.h"

#include "project/address.h"
#include "ui/cells/cell_delegate.h"
#include "ui/search/find_panel.h"
#include "ui/search/go_to_dialog.h"
#include "ui/setup/setup_dialog.h"
#include "ui/source/source_page.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace assay::ui {
namespace {

/// An action that needs a project, and first commits what is being typed in a cell.
template <typename Run>
QAction* addProjectAction(QMainWindow& window, Session& session, const char* menu, const QString& text,
                          const QKeySequence& keys, Run run)
{
    QAction* action = window.findChild<QMenu*>(menu)->addAction(text, keys, &window, [&window, run] {
        if (std::ranges::all_of(window.findChildren<CellDelegate*>(), &CellDelegate::finishEditing))
            run();
    });
    action->setEnabled(false);
    QObject::connect(&session, &Session::opened, action, [action] { action->setEnabled(true); });
    return action;
}

void addFinding(QMainWindow& window, Session& session)
{
    auto* panel = new FindPanel(session);
    auto* dock = new QDockWidget(FindPanel::tr("Find"));
    dock->setObjectName("findDock");
    dock->setWidget(panel);
    window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    window.tabifyDockWidget(window.findChild<QDockWidget*>("problemsDock"), dock);
    const auto starter = [dock, panel](void (FindPanel::*start)()) {
        return [dock, panel, start] {
            dock->show();
            dock->raise();
            dock->activateWindow();
            (panel->*start)();
        };
    };
    window.findChild<QMenu*>("editMenu")->addSeparator();
    addProjectAction(window, session, "editMenu", QMenu::tr("&Go to…"), Qt::CTRL | Qt::Key_P,
                     [&] { goToAnything(session, window); });
    addProjectAction(window, session, "editMenu", QMenu::tr("&Find in the Project"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                     starter(&FindPanel::startFinding))
        ->setIcon(icon("search"));
    addProjectAction(window, session, "editMenu", QMenu::tr("R&eplace in the Project"), Qt::CTRL | Qt::Key_H,
                     starter(&FindPanel::startReplacing));
}

/// The cell's own text or, if it has none, its row's.
Location sourceOf(const Snapshot& snapshot, const Cell& cell)
{
    const Table& table = snapshot.table(cell.row.table);
    const JsonValue value = cell.field.empty() ? JsonValue() : follow(table.row(cell.row.row), cell.field);
    const ByteRange range = !value ? table.idRange(cell.row.row) : cell.isKey ? value.keyRange() : value.mark();
    return snapshot.file(table.partOf(cell.row.row).file).locate(range);
}

void addSourceView(QMainWindow& window, Session& session, TableTabs& tabs)
{
    tabs.offerView("source", [&session](const QString& path) { return new SourcePage(session, path.toStdString()); });
    QObject::connect(&session, &Session::viewRequested, &tabs, [&tabs](const QString& kind) {
        if (kind == "source")
            tabs.currentWidget()->setFocus();
    });
    QObject::connect(&session, &Session::locationRequested, &tabs, [&tabs](const Location& where) {
        static_cast<SourcePage*>(tabs.showView("source", qt(where.file)))->reveal(where);
    });

    // The cell is kept with the project that it is a cell of, as an edit may move its row.
    const auto chosen = std::make_shared<std::pair<ShownProjectPtr, Cell>>();
    QObject::connect(&session, &Session::cellChosen, &tabs, [chosen, &session](const Cell& cell) {
        *chosen = {session.project(), cell};
    });
    QObject::connect(&session, &Session::nothingChosen, &tabs, [chosen] { *chosen = {}; });
    addProjectAction(window, session, "viewMenu", QMenu::tr("&Source"), Qt::CTRL | Qt::Key_U,
                     [chosen, &session, &tabs] {
                         const auto& [project, cell] = *chosen;
                         const Snapshot& snapshot = session.project()->snapshot();
                         const auto* page = qobject_cast<TablePage*>(tabs.currentWidget());
                         if (project && (!page || page->table() == cell.row.table)) {
                             Q_EMIT session.locationRequested(project == session.project()
                                                                  ? sourceOf(snapshot, cell)
                                                                  : locateAddress(snapshot, project->addressOf(cell)));
                         } else if (page && !snapshot.table(page->table()).parts().empty()) {
                             Q_EMIT session.locationRequested(
                                 {snapshot.file(snapshot.table(page->table()).parts().front().file).path});
                         }
                     });
}

} // namespace

void addSearch(QMainWindow& window, Session& session, TableTabs& tabs)
{
    addFinding(window, session);
    addSourceView(window, session, tabs);
    addSetup(window, session);
}

} // namespace assay::ui
