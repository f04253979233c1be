#include "ui/lab/run_list.h"

#include "analysis/lab/replays.h"
#include "ui/dialogs/progress.h"
#include "ui/lab/report_view.h"
#include "ui/text.h"

#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

namespace assay::ui {
namespace {

enum RunColumn { RunPlayer, RunSeed, RunResult, RunSeconds };

void addRuns(QTreeWidget& list, const PlayedBatch& one, int batchIndex)
{
    constexpr std::size_t mostListed = 2000;
    const Batch& batch = one.played.batch;
    const auto valuesOf = [&](const char* metric) { return batch.valuesOf(*findMetric(batch.metrics, metric)); };
    const std::vector<double> won = valuesOf("won");
    const std::vector<double> lost = valuesOf("lost");
    const std::vector<double> seconds = valuesOf("survival_seconds");
    const std::vector<std::size_t> order = runsFromWorst(batch);
    for (const std::size_t run : std::span(order).first(std::min(order.size(), mostListed))) {
        auto* line = new QTreeWidgetItem(&list, {qt(one.played.name)});
        line->setData(RunPlayer, Qt::UserRole, QPoint(batchIndex, static_cast<int>(run)));
        line->setData(RunSeed, Qt::DisplayRole, static_cast<qulonglong>(batch.runs[run].seed));
        line->setText(RunResult, won[run] > 0    ? QObject::tr("won")
                                 : lost[run] > 0 ? QObject::tr("lost")
                                                 : QObject::tr("unfinished"));
        line->setData(RunSeconds, Qt::DisplayRole, qRound(seconds[run]));
    }
}

} // namespace

QWidget* makeRunList(const std::shared_ptr<const std::vector<PlayedBatch>>& batches, const WatchReplay& watch)
{
    QTreeWidget* list = makeLabTable(QObject::tr("Runs"),
                                     {QObject::tr("Click a run to watch it; the worst is first"), QObject::tr("seed"),
                                      QObject::tr("result"), QObject::tr("seconds")},
                                     6);
    list->setObjectName("labRuns");
    for (int index = 0; const PlayedBatch& batch : *batches)
        addRuns(*list, batch, index++);
    list->header()->setSortIndicator(-1, Qt::AscendingOrder);
    list->setSortingEnabled(true);

    const auto play = [batches, watch](QWidget* window, QPoint place) {
        const PlayedBatch& one = (*batches)[place.x()];
        const Batch& batch = one.played.batch;
        const auto replay = !one.replays.empty()
                                ? one.replays[place.y()]
                                : runWithProgress(window, QObject::tr("Playing the run again"), [&](Progress&) {
                                      return replayOfRun(one.content, batch.plan, batch.runs[place.y()].seed);
                                  });
        if (replay)
            watch(*replay);
    };
    // Only after the click is over, since a new result may delete the list while the run is played again.
    const auto show = [list, play](const QTreeWidgetItem* line) {
        QTimer::singleShot(0, list,
                           [play, window = list->window(), place = line->data(RunPlayer, Qt::UserRole).toPoint()] {
                               play(window, place);
                           });
    };
    QObject::connect(list, &QTreeWidget::itemClicked, list, show);
    QObject::connect(list, &QTreeWidget::itemActivated, list, show);
    return list;
}

} // namespace assay::ui
