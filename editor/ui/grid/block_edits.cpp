#include "ui/grid/block_edits.h"

#include "authoring/sheet.h"
#include "authoring/table_formula.h"
#include "base/text.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/grid/table_transfers.h"
#include "ui/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include <fmt/format.h>

namespace assay::ui {
namespace {

void commitBlock(Session& session, GridView& view, const QString& verb, const std::vector<Edit>& edits)
{
    if (edits.empty())
        return;
    const QString summary = qt(view.grid().table().name() + ": " + counted(edits.size(), "cell") + ' ') + verb;
    session.change(summary, session.project()->addressOf(*view.currentCell()), session.workspace()->plan(edits));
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

Result<PlannedEdits> planFormula(const ShownProject& project, TableIndex table, const GridBlock& block,
                                 const QString& text)
{
    const auto formula = TableFormula::compile(project.checked(), table, text.toStdString());
    if (!formula)
        return formula.failure();
    const TableCells cells(project.checked(), table);
    PlannedEdits plan;
    for (const RowIndex row : block.rows) {
        for (const JsonPath& field : block.fields()) {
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

    const TableIndex table = view.grid().tableIndex();
    const TableCells cells(session.project()->checked(), table);
    std::vector<Edit> edits;
    for (std::size_t down = 0; down < target->rows.size(); ++down) {
        const SheetRow& line = (*sheet)[down % sheet->size()];
        for (std::size_t across = 0; across < target->columns.size(); ++across) {
            const RowIndex row = target->rows[down];
            const auto& [field, derived] = target->columns[across];
            const std::string_view text = across % width < line.size() ? std::string_view(line[across % width]) : "";
            // A default that went out with a copy must not come back as a value of the row's own.
            if (derived || text == spreadsheetText(cells.applying(row, field)))
                continue;
            const auto edit = cells.editForPasted(row, field, text);
            if (!edit)
                return refuse(session, session.project()->addressOf({{table, row}, field}) + ": " + edit.error());
            if (*edit)
                edits.push_back(**edit);
        }
    }
    commitBlock(session, view, GridView::tr("pasted"), edits);
}

void clearBlock(Session& session, GridView& view)
{
    const GridBlock block = view.selectedBlock();
    std::vector<Edit> edits;
    for (const RowIndex row : block.rows) {
        for (const JsonPath& field : block.fields()) {
            if (!field.empty() && follow(view.grid().table().row(row), field))
                edits.emplace_back(RemoveField{{view.grid().tableIndex(), row}, field});
        }
    }
    // Someone who empties a column means to type in it next.
    view.grid().changeColumns([&](GridColumns& columns) {
        for (const JsonPath& field : block.fields())
            columns.setKept(field, true);
    });
    commitBlock(session, view, GridView::tr("cleared"), edits);
}

void fillDown(Session& session, GridView& view)
{
    const GridBlock block = view.selectedBlock();
    const int top = view.selectionTop();
    if (block.rows.empty() || (block.rows.size() == 1 && top == 0))
        return;
    const RowIndex source = block.rows.size() == 1 ? view.grid().rowAt(top - 1) : block.rows.front();
    const TableIndex table = view.grid().tableIndex();
    const TableCells cells(session.project()->checked(), table);
    std::vector<Edit> edits;
    for (const RowIndex row : block.rows) {
        for (const JsonPath& field : block.fields()) {
            const JsonValue value = cells.applying(source, field);
            if (sameValue(value, cells.applying(row, field)))
                continue;
            if (value)
                edits.emplace_back(SetField{{table, row}, field, strictText(value)});
            else if (follow(cells.table().row(row), field))
                edits.emplace_back(RemoveField{{table, row}, field});
        }
    }
    commitBlock(session, view, GridView::tr("filled"), edits);
}

void applyFormula(Session& session, GridView& view)
{
    const GridBlock block = view.selectedBlock();
    PreviewDialog dialog(view, GridView::tr("Apply a formula"),
                         {GridView::tr("Cell"), GridView::tr("Before"), GridView::tr("After")});
    const QLineEdit* formula = dialog.addField(
        GridView::tr("A formula over value and the row's fields, such as round(value * 1.1):"), "value");
    Result<PlannedEdits> plan;
    if (dialog.confirm([&] {
            plan = planFormula(*session.project(), view.grid().tableIndex(), block, formula->text());
            return plan ? Result(previewOf(*plan)) : plan.failure();
        }))
        commitBlock(session, view, "= " + formula->text(), plan->edits);
}

} // namespace assay::ui
