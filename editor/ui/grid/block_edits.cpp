#include "ui/grid/block_edits.h"

#include "authoring/block_plans.h"
#include "authoring/cell_text.h"
#include "base/text.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/grid/table_transfers.h"
#include "ui/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include <fmt/format.h>

namespace assay::ui {
namespace {

void commitBlock(Session& session, GridView& view, const QString& verb, const Result<Change>& change)
{
    const QString summary = qt(view.grid().table().name()) + ": " + verb;
    session.change(summary, session.project()->addressOf(*view.currentCell()), change);
}

/// A block can be a whole large table, so its edits are worked out behind a progress bar.
void editBlock(Session& session, GridView& view, const QString& verb,
               const std::function<BlockEdits(const CheckedProject&, TableIndex, Progress&)>& editsFor)
{
    // The grid goes on following background jobs meanwhile, so the worker must not read it.
    const Workspace workspace = *session.workspace();
    const TableIndex table = view.grid().tableIndex();
    std::size_t count = 0;
    const auto change = runWithProgress(&view, GridView::tr("Editing the cells"), [&](Progress& progress) {
        const BlockEdits edits = editsFor(workspace.edited(), table, progress);
        count = edits && !progress.isCancelled() ? edits->size() : 0;
        return edits ? workspace.plan(std::span(*edits).first(count)) : edits.failure();
    });
    if (change && view.currentCell())
        commitBlock(session, view, qt(counted(count, "cell")) + ' ' + verb, *change);
}

void refuse(Session& session, const std::string& reason)
{
    Q_EMIT session.refused(qt(reason));
}

/// The block that pasted text covers, from the top left of the selection.
Result<GridBlock> pasteTarget(const GridView& view, std::size_t height, std::size_t width)
{
    const GridBlock selected = view.selectedBlock();
    const bool repeats = selected.rows.size() % height == 0 && selected.columns.size() % width == 0;
    const GridBlock target =
        repeats ? selected : view.blockFromSelection(static_cast<int>(height), static_cast<int>(width));
    if (target.rows.size() < height || target.columns.size() < width) {
        return Failure{fmt::format("the clipboard has {} by {}, and there is room for only {} by {} from here; Paste "
                                   "rows (Ctrl+Shift+V) adds rows",
                                   counted(height, "row"), counted(width, "column"), target.rows.size(),
                                   target.columns.size())};
    }
    return target;
}

} // namespace

void copyBlock(Session& session, GridView& view)
{
    const TableCells cells(session.project()->checked(), view.grid().tableIndex());
    const GridBlock block = view.selectedBlock();
    Sheet sheet;
    for (const RowIndex row : block.rows) {
        SheetRow& line = sheet.emplace_back();
        for (const auto& [field, derived] : block.columns) {
            const auto json = derived ? derived->jsonAt(*session.project(), row) : std::string();
            const DocumentPtr worked = derived ? Document::read(json && *json != "null" ? *json : "") : nullptr;
            line.push_back(spreadsheetText(worked ? worked->root() : cells.applying(row, field)));
        }
    }
    QGuiApplication::clipboard()->setText(qt(writeSheet(sheet, '\t')));
}

void pasteBlock(Session& session, GridView& view)
{
    const auto sheet = readSheet(QGuiApplication::clipboard()->text().toStdString(), '\t');
    if (!sheet)
        return refuse(session, "in the clipboard, " + sheet.error());
    if (sheet->empty())
        return;
    if (!view.currentCell() || startsWithHeadings(view, *sheet))
        return pasteRows(session, view);
    const std::size_t width = std::max<std::size_t>(std::ranges::max(*sheet, {}, &SheetRow::size).size(), 1);
    const auto target = pasteTarget(view, sheet->size(), width);
    if (!target)
        return refuse(session, target.error());

    editBlock(session, view, GridView::tr("pasted"),
              [&](const CheckedProject& project, TableIndex table, Progress& progress) {
                  std::vector<std::optional<JsonPath>> fields;
                  for (const auto& [field, derived] : target->columns)
                      fields.push_back(derived ? std::nullopt : std::optional(field));
                  return editsToPaste(project, table, target->rows, fields, *sheet,
                                      [&](std::size_t done) { return progress.report(done, target->rows.size()); });
              });
}

void clearBlock(Session& session, GridView& view)
{
    const std::vector<RowIndex> rows = view.selectedBlock().rows;
    const std::vector<JsonPath> fields = view.selectedBlock().fields();
    // Someone who empties a column means to type in it next.
    view.grid().changeColumns([&](GridColumns& columns) {
        for (const JsonPath& field : fields)
            columns.setKept(field, true);
    });
    editBlock(session, view, GridView::tr("cleared"), [&](const CheckedProject& project, TableIndex table, Progress&) {
        std::vector<Edit> edits;
        for (const RowIndex row : rows) {
            for (const JsonPath& field : fields) {
                if (!field.empty() && follow(project.snapshot().table(table).row(row), field))
                    edits.emplace_back(RemoveField{{table, row}, field});
            }
        }
        return BlockEdits(std::move(edits));
    });
}

void fillDown(Session& session, GridView& view)
{
    const GridBlock block = view.selectedBlock();
    const int top = view.selectionTop();
    if (block.rows.empty() || (block.rows.size() == 1 && top == 0))
        return;
    const RowIndex source = block.rows.size() == 1 ? view.grid().rowAt(top - 1) : block.rows.front();
    editBlock(session, view, GridView::tr("filled"), [&](const CheckedProject& project, TableIndex table, Progress&) {
        return editsToFill(project, table, block.rows, block.fields(), source);
    });
}

void applyFormula(Session& session, GridView& view)
{
    const GridBlock block = view.selectedBlock();
    PreviewDialog dialog(view, GridView::tr("Apply a formula"),
                         {GridView::tr("Cell"), GridView::tr("Before"), GridView::tr("After")});
    const QLineEdit* formula = dialog.addField(
        GridView::tr("A formula over value and the row's fields, such as round(value * 1.1):"), "value");
    const auto change = dialog.confirmChange([&] {
        return [workspace = *session.workspace(), table = view.grid().tableIndex(), rows = block.rows,
                fields = block.fields(), text = formula->text().toStdString()] {
            return previewOf(workspace, planFormula(workspace.edited(), table, rows, fields, text));
        };
    });
    if (change)
        commitBlock(session, view, qt(counted(block.rows.size(), "row")) + " = " + formula->text(), *change);
}

} // namespace assay::ui
