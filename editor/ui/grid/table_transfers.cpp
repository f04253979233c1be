#include "ui/grid/table_transfers.h"

#include "authoring/cell_text.h"
#include "authoring/csv_export.h"
#include "authoring/csv_import.h"
#include "ui/dialogs/chosen_file.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>

namespace assay::ui {
namespace {

/// The rows' own fields that the grid shows, from the left. A split one stands where its first part does.
std::vector<JsonPath> shownFields(const GridView& view)
{
    std::vector<JsonPath> fields;
    for (int place = 0; place < view.horizontalHeader()->count(); ++place) {
        const int column = view.horizontalHeader()->logicalIndex(place);
        const auto& [field, derived] = view.grid().columnAt(column);
        const JsonPath top(field.begin(), field.begin() + (field.empty() ? 0 : 1));
        if (!derived && !view.isColumnHidden(column) && std::ranges::count(fields, top) == 0)
            fields.push_back(top);
    }
    return fields;
}

SheetRow headingsFor(const GridView& view, const std::vector<JsonPath>& fields)
{
    return csvHeadings(view.grid().project().checked(), view.grid().tableIndex(), fields);
}

void importText(Session& session, GridView& view, const QString& title, const Result<std::string>& csv)
{
    PreviewDialog dialog(view, title, {GridView::tr("Cell or row"), GridView::tr("Before"), GridView::tr("After")});
    auto* removesMissing = new QCheckBox(GridView::tr("Remove the rows that are not among these"));
    dialog.addWidget(removesMissing);
    QObject::connect(removesMissing, &QCheckBox::toggled, &dialog, &PreviewDialog::scheduleUpdate);
    const auto change = dialog.confirmChange([&] {
        return [workspace = *session.workspace(), table = view.grid().tableIndex(), csv,
                removes = removesMissing->isChecked()] {
            return previewOf(workspace, csv ? planImport(workspace.edited(), table, *csv, removes) : csv.failure());
        };
    });
    const RowIndex countBefore = view.grid().table().rowCount();
    if (change && session.change(GridView::tr("%1: imported").arg(qt(view.grid().table().name())), {}, *change) &&
        view.grid().table().rowCount() > countBefore)
        Q_EMIT session.cellRequested({{view.grid().tableIndex(), view.grid().table().rowCount() - 1}}, true);
}

} // namespace

void exportTable(Session& session, GridView& view)
{
    const QString withSemicolons = GridView::tr("CSV with semicolons and decimal commas (*.csv)");
    QString kind;
    const QString path =
        QFileDialog::getSaveFileName(&view, GridView::tr("Export CSV"), qt(view.grid().table().name() + ".csv"),
                                     GridView::tr("CSV (*.csv);;") + withSemicolons, &kind);
    if (path.isEmpty())
        return;
    if (const auto csv = exportCsv(session.project()->checked(), view.grid().tableIndex(),
                                   kind == withSemicolons ? CsvStyle::Semicolons : CsvStyle::Commas))
        writeChosenFile(view, path.toStdString(), *csv);
    else
        explain(view, qt(csv.error()));
}

void importTable(Session& session, GridView& view)
{
    const QString path = QFileDialog::getOpenFileName(&view, GridView::tr("Import CSV"), {},
                                                      GridView::tr("CSV (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    importText(session, view, GridView::tr("Import CSV"), readFile(path.toStdString()));
}

void copyRows(Session& session, GridView& view)
{
    const TableCells cells(session.project()->checked(), view.grid().tableIndex());
    const std::vector<JsonPath> fields = shownFields(view);
    Sheet sheet{headingsFor(view, fields)};
    for (const RowIndex row : view.selectedBlock().rows) {
        SheetRow& line = sheet.emplace_back(SheetRow{spreadsheetText(cells.table().id(row))});
        for (const JsonPath& field : fields)
            line.push_back(spreadsheetText(follow(cells.table().row(row), field)));
    }
    QGuiApplication::clipboard()->setText(qt(writeSheet(sheet, '\t')));
}

void pasteRows(Session& session, GridView& view)
{
    auto sheet = readSheet(QGuiApplication::clipboard()->text().toStdString(), '\t');
    if (sheet && !sheet->empty() && !startsWithHeadings(view, *sheet)) {
        std::vector<JsonPath> fields = shownFields(view);
        const std::size_t width = std::ranges::max(*sheet, {}, &SheetRow::size).size();
        fields.resize(std::min(fields.size(), std::max<std::size_t>(width, 1) - 1));
        sheet->insert(sheet->begin(), headingsFor(view, fields));
    }
    importText(session, view, GridView::tr("Paste rows"), sheet ? Result(writeSheet(*sheet, '\t')) : sheet.failure());
}

bool startsWithHeadings(const GridView& view, const Sheet& sheet)
{
    if (sheet.size() < 2 || sheet.front().size() < 2)
        return false;
    return qt(sheet.front().front()).trimmed().compare(qt(headingsFor(view, {}).front()), Qt::CaseInsensitive) == 0;
}

} // namespace assay::ui
