#pragma once

#include "analysis/lab/metrics.h"
#include "analysis/lab/monitor.h"
#include "base/diagnostic.h"

#include <memory>
#include <optional>

namespace assay {

class Bot;
class Content;
using ContentPtr = std::shared_ptr<const Content>;

enum class Trial : std::uint8_t {
    Games,   ///< A bot plays the whole game.
    Weapons, ///< The tower stands alone, once with each weapon. See lab/weapon_trials.h.
};

/// Every `count`th run of a batch, from the `number`th.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;

    [[nodiscard]] bool holds(std::size_t run) const { return run % count == number - 1; }
};

/// Ends a batch early, once the metric's 95% interval reaches no further than `margin` to either side.
struct Precision {
    std::string metric;
    double margin = 0;
};

struct BatchPlan {
    static constexpr std::size_t mostRuns = 1'000'000;

    std::uint64_t firstSeed = 1; ///< Each further run takes the next.
    std::size_t runs = 100;
    double seconds = 1800;        ///< Of game time, at which a run is cut off.
    std::string bot = "balanced"; ///< Empty in a batch of replays.
    double skill = 0.7;
    Trial trial = Trial::Games;
    Shard shard;
    std::optional<Precision> until;
    std::size_t threads = 0; ///< Zero means one for each core. It changes no result.

    /// "the balanced bot at skill 0.7"
    [[nodiscard]] std::string player() const;
    /// The plan must have passed `checkPlan`.
    [[nodiscard]] std::unique_ptr<Bot> botFor(std::uint64_t seed) const;
};

/// All that is kept of a finished run.
struct RunRecord {
    std::uint64_t seed = 0;
    std::uint64_t hash = 0;     ///< Of its whole final state.
    std::vector<double> values; ///< One for each of the batch's metrics.
};

/// A script that failed or a limit that was reached, and the first run that met it.
struct RunNotice {
    std::uint64_t seed = 0;
    Diagnostic problem;
};

struct Batch {
    BatchPlan plan;
    std::uint64_t dataVersion = 0;
    std::vector<Metric> metrics;
    std::vector<RunRecord> runs; ///< In seed order.
    std::vector<RunNotice> notices;
    bool isInterrupted = false; ///< It has only the runs that had finished, which may be none.

    /// Of every run's hash, in order.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::vector<double> valuesOf(std::size_t metric) const;
    [[nodiscard]] Diagnostics diagnostics() const;
    /// Keeps one notice for each place: that of the earliest seed.
    void addNotice(const RunNotice& notice);
};

std::vector<Metric> metricsOf(const ContentPtr& content, Trial trial = Trial::Games);
/// The trial that measures the metrics of this name or pattern.
Trial trialFor(std::string_view metric);

/// Refuses numbers out of range, and an unknown bot or metric with its near matches.
Result<> checkPlan(const ContentPtr& content, const BatchPlan& plan);

/// The plan must have passed `checkPlan`.
Batch runBatch(const ContentPtr& content, const BatchPlan& plan, const Monitor& monitor = {});

/// A batch for each content, played seed by seed, so that an interruption leaves them with the same seeds.
std::vector<Batch> runBatches(std::span<const ContentPtr> contents, const BatchPlan& plan, const Monitor& monitor = {});

} // namespace assay
