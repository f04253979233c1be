#include "ui/grid/row_actions.h"

#include "authoring/document_edits.h"
#include "authoring/row_edits.h"
#include "authoring/typed_text.h"
#include "ui/cells/cell_delegate.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QInputDialog>

namespace assay::ui {
namespace {

std::string freeIdLike(const Table& table, const std::string& id)
{
    const auto number = parseIndex(id);
    std::string candidate = id;
    for (std::size_t attempt = 1; table.find(candidate); ++attempt)
        candidate = number ? std::to_string(*number + attempt) : id + '_' + std::to_string(attempt + 1);
    return candidate;
}

std::optional<std::string> askForId(QWidget& parent, const Table& table, const std::string& like)
{
    if (isKeyedByPosition(table))
        return "-";
    bool isConfirmed = false;
    const QString id = QInputDialog::getText(&parent, GridView::tr("New row"), GridView::tr("The new row's id:"),
                                             QLineEdit::Normal, qt(freeIdLike(table, like)), &isConfirmed);
    return isConfirmed ? std::optional(id.trimmed().toStdString()) : std::nullopt;
}

/// A new row's JSON, with the fields that the table's `where` asks for.
std::string blankRow(const ShownProject& project, TableIndex index, JsonValue neighbour)
{
    const SchemaView schema = project.checked().rowSchema(index);
    const std::string starter = schema.isEmpty() && !neighbour ? "{}" : starterJson(schema, neighbour);
    DocumentPtr row = Document::read(starter);
    for (const Condition& condition : project.table(index).spec().filter.where) {
        const JsonValue value =
            neighbour || condition.values.empty() ? follow(neighbour, condition.path) : condition.values.front();
        if (const auto withField = value ? withValue(row, condition.path, value) : row)
            row = *withField;
    }
    return row->text();
}

void addRow(Session& session, GridView& view, bool copiesCurrent)
{
    const ShownProjectPtr project = session.project();
    const TableIndex index = view.grid().tableIndex();
    const Table& table = project->table(index);
    const auto current = view.currentCell();
    const auto after = current ? std::optional(current->row.row) : std::nullopt;
    const JsonValue neighbour = after ? table.row(*after) : JsonValue();
    const bool followsId = after && (copiesCurrent || parseIndex(table.id(*after)));
    const auto id = copiesCurrent && !after
                        ? std::nullopt
                        : askForId(view, table, followsId ? std::string(table.id(*after)) : "new_row");
    if (!id)
        return;

    const std::string newId = *id == "-" ? std::to_string(after ? *after + 1 : table.rowCount()) : *id;
    const std::string address = escapeStep(table.name()) + '/' + escapeStep(newId);
    const std::string json = copiesCurrent ? strictText(neighbour) : blankRow(*project, index, neighbour);
    if (!session.edit(GridView::tr("%1 added").arg(qt(address)), address,
                      editToAddRow(project->snapshot(), index, *id, json, after)))
        return;
    if (const auto added = session.project()->cellAt(address))
        Q_EMIT session.cellRequested(*added, true);
}

void deleteRow(Session& session, GridView& view)
{
    if (const auto cell = view.currentCell()) {
        const ShownProjectPtr project = session.project();
        const std::string address = project->snapshot().addressOf(cell->row);
        session.edit(GridView::tr("%1 deleted").arg(qt(address)), address,
                     editToRemoveRow(project->snapshot(), cell->row));
    }
}

} // namespace

QList<QAction*> makeRowActions(Session& session, GridView& view)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, auto run) {
        QAction* action = view.addAction(icon(name), text, keys, &view, [&view, run] {
            if (view.findChild<CellDelegate*>()->finishEditing())
                run();
        });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(text + " (" + keys.toString(QKeySequence::NativeText) + ')');
        return action;
    };
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    return {add("add", GridView::tr("Add row"), Qt::CTRL | Qt::Key_N, [&] { addRow(session, view, false); }),
            add("duplicate", GridView::tr("Duplicate row"), Qt::CTRL | Qt::Key_D, [&] { addRow(session, view, true); }),
            add("delete", GridView::tr("Delete row"), Qt::CTRL | Qt::Key_Delete, [&] { deleteRow(session, view); })};
}

} // namespace assay::ui
