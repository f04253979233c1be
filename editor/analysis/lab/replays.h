#pragma once

// Between the lab's numbers and runs that can be watched.

#include "analysis/lab/batch.h"
#include "game/replay.h"

namespace assay {

/// Plays one run of a batch of games again, and records it.
Replay replayOfRun(const ContentPtr& content, const BatchPlan& plan, std::uint64_t seed);

/// Testers' runs as a batch with the metrics of `content`, to stand beside the bots'. Each is played on the data that
/// it holds, and they stay in the order given. Nobody knows what a person waited for, so those metrics are left out.
Result<Batch> measureReplays(const ContentPtr& content, std::span<const Replay> replays, const Monitor& monitor = {});

} // namespace assay
