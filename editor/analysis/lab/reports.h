#pragma once

// Each kind of result as a Report.

#include "analysis/lab/report.h"
#include "analysis/lab/sweep.h"
#include "analysis/lab/time_to_kill.h"
#include "analysis/lab/tuning.h"

namespace assay {

struct NamedBatch {
    std::string name;
    Batch batch;
};

/// Of all the metrics or, if there are `patterns`, of those that they name.
Report reportOf(const Batch& batch, std::span<const std::string> patterns = {});
/// Batches of games side by side, such as one for each bot and one of testers' replays: their overall metrics.
Report overviewOf(std::span<const NamedBatch> batches);
/// Each of the others against the first.
Report comparisonOf(std::span<const NamedBatch> batches, std::span<const std::string> patterns = {});

/// `metrics` are positions among the sweep's.
Report reportOf(const Sweep& sweep, std::span<const std::size_t> metrics);
Report reportOf(const Ranking& ranking);
Report reportOf(const TargetCheck& check);
Report reportOf(const Tuning& tuning);
Report reportOf(const TimeToKill& matrix);

/// A line for one axis, and a heat map for two.
LabChart chartOf(const Sweep& sweep, std::size_t metric);
/// Weapons down and enemies across, for one of the plan's tiers.
HeatMap heatMapOf(const TimeToKill& matrix, std::size_t tierIndex);

/// An empty cell if there is none.
ReportCell cellOf(const std::optional<Interval>& interval);

} // namespace assay
