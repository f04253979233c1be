#include "ui/source/source_offer.h"

#include "project/address.h"
#include "ui/project_actions.h"
#include "ui/source/source_page.h"
#include "ui/text.h"

#include <QMainWindow>
#include <QMenu>

namespace assay::ui {
namespace {

/// The cell's own text or, if it has none, its row's.
Location sourceOf(const Snapshot& snapshot, const Cell& cell)
{
    const Table& table = snapshot.table(cell.row.table);
    const JsonValue value = cell.field.empty() ? JsonValue() : follow(table.row(cell.row.row), cell.field);
    const ByteRange range = !value ? table.idRange(cell.row.row) : cell.isKey ? value.keyRange() : value.mark();
    return snapshot.file(table.partOf(cell.row.row).file).locate(range);
}

} // namespace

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

} // namespace assay::ui
