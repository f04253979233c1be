#pragma once

#include "analysis/lab/knobs.h"
#include "analysis/lab/targets.h"

namespace assay {

struct TuningPlan {
    std::vector<Axis> cells; ///< Each is searched between its first value and its last.
    std::vector<Target> targets;
    std::size_t mostTries = 30; ///< Each plays the batches of all the targets.
    std::uint64_t firstSeed = 1;
    std::size_t threads = 0;
};

struct TunedCell {
    Knob knob;
    Setting setting;
};

struct Tuning {
    std::vector<TunedCell> cells; ///< The best that was found, less the cells that it leaves as they are.
    TargetCheck found;            ///< On the seeds of the search.
    /// On seeds that the search has not seen. Nothing if the search met the targets nowhere.
    std::optional<TargetCheck> confirmation;
    std::size_t tries = 0;
    bool isInterrupted = false;

    [[nodiscard]] bool isConfirmed() const { return confirmation && confirmation->holds(); }
};

/// Searches one cell at a time, halving its range toward the middle of the target that is missed most. If fresh seeds
/// do not confirm what it finds, it searches on with those. Bounds that the data's rules refuse fail before any run.
Result<Tuning> tune(const Workspace& workspace, const TuningPlan& plan, const Monitor& monitor = {});

/// The result as one ordinary change.
Result<Change> changeToApply(const Workspace& workspace, const Tuning& tuning);

} // namespace assay
