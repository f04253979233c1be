#include "ui/lab/lab.h"

#include "playtest/playtest_panel.h"
#include "ui/lab/pages.h"
#include "ui/text.h"

#include <QTabWidget>

namespace assay::ui {

QWidget* makeLab(Session& session, PlaytestPanel& playtest)
{
    const WatchReplay watch = [&session, &playtest](const Replay& replay) {
        playtest.parentWidget()->show();
        playtest.parentWidget()->raise();
        if (const auto started = playtest.session().watch(replay); !started)
            Q_EMIT session.noticed(qt(started.error()));
    };
    auto* lab = new QTabWidget;
    lab->setObjectName("lab");
    lab->setWindowTitle(QObject::tr("Balance lab"));
    lab->setAccessibleName(lab->windowTitle());
    lab->setDocumentMode(true);
    for (const auto make :
         {makeRunsPage, makeComparePage, makeDuelsPage, makeSweepPage, makeRankingPage, makeTargetsPage}) {
        QWidget* page = make(session, watch);
        lab->addTab(page, page->windowTitle());
    }
    return lab;
}

} // namespace assay::ui
