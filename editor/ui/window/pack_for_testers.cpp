#include "ui/window/pack_for_testers.h"

#include "authoring/pack.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"

#include <QFileDialog>

namespace assay::ui {

void packForTesters(QWidget& window, const Session& session)
{
    const ProjectState state = session.project()->state();
    if (const auto reason = whyUnpackable(state))
        return explain(window, QWidget::tr("Nothing was packed, because %1").arg(qt(*reason)));
    const QString path =
        QFileDialog::getSaveFileName(&window, QWidget::tr("Pack for testers: a .tar.gz archive, or else a folder"),
                                     qt(session.workspace()->folder().string() + "-for-testers.tar.gz"), {}, nullptr,
                                     QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;

    const Result<Pack> pack = planPack(*session.workspace(), path.toStdString());
    const auto write = [&](Progress&) { return pack ? writePack(*pack) : pack.failure(); };
    if (const Result<> written = *runWithProgress(&window, QWidget::tr("Packing"), write, Cancel::Never); !written)
        return explain(window, QWidget::tr("Nothing was packed: %1.").arg(qt(written.error())));
    inform(window, QWidget::tr("Packed into %1, with content hash %2.\n\nTesters run \"play\" in it. Open the replays "
                               "that they send from the playtest's Game menu.")
                       .arg(path, qt(pack->contentHash)));
}

} // namespace assay::ui
