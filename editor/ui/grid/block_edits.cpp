#include "ui/grid/block_edits.h"

#include "authoring/sheet.h"
#include "authoring/table_formula.h"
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

using BlockEdits = Result<std::vector<Edit>>;

void commitBlock(Session& session, GridView& view, const QString& verb, const Result<Change>& change)
{
    const QString summary = qt(view.grid().table().name()) + ": " + verb;
    session.change(summary, session.project()->addressOf(*view.currentCell()), change);
}

/// A block can be a whole large table, so its edits are worked out behind a progress bar.
void editBlock(Session& session, GridView& view, const QString& verb,
               const std::function<BlockEdits(Progress&)>& editsFor)
{
    std::size_t count = 0;
    const auto change = runWithProgress(&view, GridView::tr("Editing the cells"), [&](Progress& progress) {
        const BlockEdits edits = editsFor(progress);
        count = edits && !progress.isCancelled() ? edits->size() : 0;
        return edits ? session.workspace()->plan(std::span(*edits).first(count)) : edits.failure();
    });
    if (change && view.currentCell())
        commitBlock(session, view, qt(counted(count, "cell")) + ' ' + verb, *change);
}

void refuse(Session& session, const std::string& reason)
{
    Q_EMIT session.refused(qt(reason));
}

BlockEdits editsToPaste(const CheckedProject& project, TableIndex table, const GridBlock& target, const Sheet& sheet,
                        std::size_t width, Progress& progress)
{
    const TableCells cells(project, table);
    std::vector<Edit> edits;
    for (std::size_t down = 0; down < target.rows.size() && progress.report(down, target.rows.size()); ++down) {
        const SheetRow& line = sheet[down % sheet.size()];
        for (std::size_t across = 0; across < target.columns.size(); ++across) {
            const RowIndex row = target.rows[down];
            const auto& [field, derived] = target.columns[across];
            const std::string_view text = across % width < line.size() ? std::string_view(line[across % width]) : "";
            // A default that went out with a copy must not come back as a value of the row's own.
            if (derived || text == spreadsheetText(cells.applying(row, field)))
                continue;
            const auto edit = cells.editForPasted(row, field, text);
            if (!edit)
                return Failure{project.snapshot().addressOf({table, row}, field) + ": " + edit.error()};
            if (*edit)
                edits.push_back(**edit);
        }
    }
    return edits;
}

BlockEdits editsToFill(const CheckedProject& project, TableIndex table, const GridBlock& block, RowIndex source)
{
    const TableCells cells(project, table);
    std::vector<Edit> edits;
    for (const JsonPath& field : block.fields()) {
        const JsonValue value = cells.applying(source, field);
        for (const RowIndex row : block.rows) {
            if (sameValue(value, cells.applying(row, field)))
                continue;
            if (value)
                edits.emplace_back(SetField{{table, row}, field, strictText(value)});
            else if (follow(cells.table().row(row), field))
                edits.emplace_back(RemoveField{{table, row}, field});
        }
    }
    return edits;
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

Result<PlannedEdits> planFormula(const CheckedProject& project, TableIndex table, const std::vector<RowIndex>& rows,
                                 const std::vector<JsonPath>& fields, const QString& text)
{
    const auto formula = TableFormula::compile(project, table, text.toStdString());
    if (!formula)
        return formula.failure();
    const TableCells cells(project, table);
    PlannedEdits plan;
    for (const RowIndex row : rows) {
        for (const JsonPath& field : fields) {
            const auto json = formula->evaluate(row, field);
            if (!json)
                return Failure{project.snapshot().addressOf({table, row}, field) + ": " + json.error()};
            if (*json == "null" || sameValue(cells.applying(row, field), Document::read(*json)->root()))
                continue;
            plan.preview.push_back(
                previewOf(project.snapshot(), plan.edits.emplace_back(SetField{{table, row}, field, *json})));
        }
    }
    return plan;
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

    editBlock(session, view, GridView::tr("pasted"), [&](Progress& progress) {
        return editsToPaste(session.project()->checked(), view.grid().tableIndex(), *target, *sheet, width, progress);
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
    editBlock(session, view, GridView::tr("cleared"), [&](Progress&) {
        std::vector<Edit> edits;
        for (const RowIndex row : rows) {
            for (const JsonPath& field : fields) {
                if (!field.empty() && follow(view.grid().table().row(row), field))
                    edits.emplace_back(RemoveField{{view.grid().tableIndex(), row}, field});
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
    editBlock(session, view, GridView::tr("filled"), [&](Progress&) {
        return editsToFill(session.project()->checked(), view.grid().tableIndex(), block, source);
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
                fields = block.fields(), text = formula->text()] {
            return previewOf(workspace, planFormula(workspace.edited(), table, rows, fields, text));
        };
    });
    if (change)
        commitBlock(session, view, qt(counted(block.rows.size(), "row")) + " = " + formula->text(), *change);
}

} // namespace assay::ui
