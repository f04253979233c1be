#include "ui/grid/table_transfers.h"

#include "authoring/table_csv.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/text.h"

#include <QCheckBox>
#include <QFileDialog>

namespace assay::ui {

void exportTable(Session& session, GridView& view)
{
    const auto csv = exportCsv(session.project()->checked(), view.grid().tableIndex());
    if (!csv)
        return explain(view, qt(csv.error()));
    const std::filesystem::path path =
        QFileDialog::getSaveFileName(&view, GridView::tr("Export CSV"), qt(view.grid().table().name() + ".csv"),
                                     GridView::tr("CSV (*.csv)"))
            .toStdString();
    if (path.empty())
        return;
    // The file dialog has asked about replacing it.
    const FileWrite write{.path = path.filename(), .bytes = *csv, .overwritesOthers = true};
    if (const WriteOutcome outcome = writeFiles(DiskFolder(path.parent_path()), {&write, 1}); outcome.failure)
        explain(view, GridView::tr("Assay %1.").arg(qt(outcome.failure->message)));
}

void importTable(Session& session, GridView& view)
{
    const QString path = QFileDialog::getOpenFileName(&view, GridView::tr("Import CSV"), {},
                                                      GridView::tr("CSV (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    const auto csv = readFile(path.toStdString());
    PreviewDialog dialog(view, GridView::tr("Import CSV"),
                         {GridView::tr("Cell or row"), GridView::tr("Before"), GridView::tr("After")});
    auto* removesMissing = new QCheckBox(GridView::tr("Remove the rows that the file does not have"));
    dialog.addWidget(removesMissing);
    QObject::connect(removesMissing, &QCheckBox::toggled, &dialog, &PreviewDialog::scheduleUpdate);
    Result<PlannedEdits> plan;
    if (dialog.confirm([&] {
            plan = csv ? planImport(session.project()->checked(), view.grid().tableIndex(), *csv,
                                    removesMissing->isChecked())
                       : csv.failure();
            return plan ? Result(previewOf(*plan)) : plan.failure();
        }))
        session.change(GridView::tr("%1: imported").arg(qt(view.grid().table().name())), {},
                       session.workspace()->plan(plan->edits));
}

} // namespace assay::ui
