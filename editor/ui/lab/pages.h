#pragma once

// The lab's pages. Each is in the file of its name.

#include "ui/lab/run_list.h"
#include "ui/session/session.h"

namespace assay::ui {

QWidget* makeRunsPage(Session& session, const WatchReplay& watch);
QWidget* makeComparePage(Session& session, const WatchReplay& watch);
QWidget* makeDuelsPage(Session& session, const WatchReplay& watch);
QWidget* makeSweepPage(Session& session, const WatchReplay& watch);
QWidget* makeRankingPage(Session& session, const WatchReplay& watch);
QWidget* makeTargetsPage(Session& session, const WatchReplay& watch);

} // namespace assay::ui
