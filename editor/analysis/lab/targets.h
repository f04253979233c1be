#pragma once

#include "analysis/lab/summaries.h"
#include "project/snapshot.h"

namespace assay {

/// A range that a metric's typical value should lie in.
struct Target {
    std::string metric; ///< With a `*`, it holds for each that matches.
    double least = -never;
    double most = never;
    BatchPlan plan; ///< Its seed and threads are the checker's to set.
    Location declaredAt;

    /// "0.4 to 0.6", "at most 0.5"
    [[nodiscard]] std::string range() const;
};

/// The project file's `targets`. One that is faulty, or names an unknown metric or bot, is reported and left out.
std::vector<Target> readTargets(const Snapshot& snapshot, const ContentPtr& content, Diagnostics& problems);

struct TargetResult {
    Target target;
    MetricSummary measured;
    std::string longestWait; ///< The metric of what the bot waited longest for in those runs, if it waited.

    /// How far the value lies above the range or, if negative, below it.
    [[nodiscard]] double miss() const;
    [[nodiscard]] bool holds() const { return miss() == 0; }
    /// Whether the interval crosses a bound, so that other seeds could give the other verdict.
    [[nodiscard]] bool isClose() const;
};

struct TargetCheck {
    std::vector<TargetResult> results; ///< One for each metric of each target. After an interruption, some are missing.
    Diagnostics notices;
    bool isInterrupted = false;

    [[nodiscard]] bool holds() const;
};

/// Targets with the same plan share a batch.
TargetCheck checkTargets(const ContentPtr& content, std::span<const Target> targets, std::uint64_t firstSeed = 1,
                         std::size_t threads = 0, const Monitor& monitor = {});

/// An error for each target that is missed: at the cell or row to blame where there is one, and else at the target.
Diagnostics missedTargets(const TargetCheck& check, const Snapshot& snapshot, const Content& content);

} // namespace assay
