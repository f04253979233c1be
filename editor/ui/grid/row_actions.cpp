#include "ui/grid/row_actions.h"

#include "authoring/rename.h"
#include "authoring/row_edits.h"
#include "authoring/row_moves.h"
#include "authoring/usages.h"
#include "base/text.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/text.h"

#include <QInputDialog>

#include <fmt/format.h>

#include <algorithm>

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
    const std::string json = copiesCurrent ? strictText(neighbour) : blankRow(project->checked(), index, neighbour);
    if (!session.edit(GridView::tr("%1 added").arg(qt(address)), address,
                      editToAddRow(project->snapshot(), index, *id, json, after)))
        return;
    if (const auto added = session.project()->cellAt(address))
        Q_EMIT session.cellRequested(*added, true);
}

std::string lineOf(const Location& where)
{
    return fmt::format("{}:{}", where.file, where.line);
}

PreviewDialog::Preview previewOfRename(const RenamePlan& plan, bool hasPlaytest)
{
    PreviewDialog::Preview preview{qt(counted(plan.renamed.size(), "place")) + GridView::tr(" will change.")};
    preview.change = plan.change;
    for (const Mention& mention : plan.renamed)
        preview.lines.push_back({mention.address, lineOf(mention.where), "renamed"});
    for (const Mention& mention : plan.leftAlone)
        preview.lines.push_back({mention.address, lineOf(mention.where), "left as it is"});
    if (!plan.leftAlone.empty())
        preview.summary +=
            GridView::tr(" The id also stands where it may or may not mean this row; check those by hand.");
    if (hasPlaytest)
        preview.summary += GridView::tr(" The playtest's run so far knows only the old id, so restart it afterwards.");
    return preview;
}

/// Rows that go together need not care about each other.
bool confirmDeletingUsedRows(const Snapshot& snapshot, GridView& view, const std::vector<RowIndex>& rows)
{
    const TableIndex table = view.grid().tableIndex();
    PreviewDialog::Preview users;
    for (const Usage& usage : usagesOf(snapshot, table, rows)) {
        if (usage.row.table != table || !std::ranges::binary_search(rows, usage.row.row))
            users.lines.push_back({snapshot.addressOf(usage.row, usage.field), lineOf(locate(snapshot, usage))});
    }
    users.summary = GridView::tr("%1 would name a row that is gone. Delete anyway?")
                        .arg(qt(counted(users.lines.size(), "reference")));
    return users.lines.empty() ||
           PreviewDialog(view, GridView::tr("Delete rows"), {GridView::tr("Used by"), GridView::tr("Line")})
               .confirm([&] { return users; });
}

void moveRows(Session& session, GridView& view, MoveDirection direction)
{
    const std::vector<RowIndex> rows = view.selectedBlock().rows;
    if (rows.empty())
        return;
    const std::string address = session.project()->snapshot().addressOf({view.grid().tableIndex(), rows.front()});
    const auto change =
        view.grid().showsFileOrder()
            ? planRowMove(*session.workspace(), view.grid().tableIndex(), rows.front(), rows.back(), direction)
            : Failure{"rows can be moved only while the grid is neither sorted nor filtered"};
    const QModelIndex current = view.currentIndex();
    const QItemSelection selected = view.selectionModel()->selection();
    if (!session.change(GridView::tr("%1 moved").arg(qt(address)), address, change) || change->empty())
        return;
    const auto shifted = [&](const QModelIndex& index) {
        return index.siblingAtRow(index.row() + (direction == MoveDirection::Up ? -1 : 1));
    };
    view.selectionModel()->setCurrentIndex(shifted(current), QItemSelectionModel::ClearAndSelect);
    for (const QItemSelectionRange& range : selected)
        view.selectionModel()->select({shifted(range.topLeft()), shifted(range.bottomRight())},
                                      QItemSelectionModel::Select);
}

} // namespace

void addBlankRow(Session& session, GridView& view)
{
    addRow(session, view, false);
}

void duplicateRow(Session& session, GridView& view)
{
    addRow(session, view, true);
}

void moveRowsUp(Session& session, GridView& view)
{
    moveRows(session, view, MoveDirection::Up);
}

void moveRowsDown(Session& session, GridView& view)
{
    moveRows(session, view, MoveDirection::Down);
}

void renameRow(Session& session, GridView& view)
{
    const auto cell = view.currentCell();
    if (!cell)
        return;
    const std::string address = session.project()->snapshot().addressOf(cell->row);
    const QString oldId = qt(view.grid().table().id(cell->row.row));
    PreviewDialog dialog(view, GridView::tr("Rename a row"), {GridView::tr("Cell"), GridView::tr("Line"), QString()});
    const QLineEdit* field = dialog.addField(GridView::tr("The new id of %1:").arg(qt(address)), oldId);
    const auto newId = [field] { return field->text().trimmed(); };
    const auto change = dialog.confirmChange([&] {
        return [workspace = *session.workspace(), address, oldId, id = newId()]() -> Result<PreviewDialog::Preview> {
            if (id == oldId)
                return PreviewDialog::Preview{.canApply = false};
            const auto plan = planRename(workspace, address, id.toStdString());
            return plan ? Result(previewOfRename(*plan, workspace.state().gameData() != nullptr)) : plan.failure();
        };
    });
    if (change)
        session.change(qt(address) + " → " + newId(), address, *change);
}

void deleteRows(Session& session, GridView& view)
{
    const ShownProjectPtr project = session.project();
    const TableIndex table = view.grid().tableIndex();
    std::vector<RowIndex> rows = view.selectedBlock().rows;
    std::ranges::sort(rows);
    if (rows.empty() || !confirmDeletingUsedRows(project->snapshot(), view, rows))
        return;
    const std::string address = project->snapshot().addressOf({table, rows.front()});
    session.edit(GridView::tr("%1 deleted").arg(qt(rows.size() == 1 ? address : counted(rows.size(), "row"))), address,
                 editToRemoveRows(project->snapshot(), table, rows));
}

} // namespace assay::ui
