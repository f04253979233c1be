#pragma once

#include "analysis/lab/reports.h"
#include "game/replay.h"

class QWidget;

namespace assay::ui {

/// A batch, with what it takes to watch its runs again.
struct PlayedBatch {
    NamedBatch played;
    ContentPtr content;
    std::vector<Replay> replays; ///< One a run, if people played them.
};

using WatchReplay = std::function<void(const Replay&)>;

/// Lists the runs, the worst of each batch first. A click on one hands its replay to `watch`.
QWidget* makeRunList(const std::shared_ptr<const std::vector<PlayedBatch>>& batches, const WatchReplay& watch);

} // namespace assay::ui
