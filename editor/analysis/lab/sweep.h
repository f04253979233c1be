#pragma once

#include "analysis/lab/comparison.h"
#include "analysis/lab/knobs.h"

namespace assay {

struct SweepPoint {
    std::vector<double> position;       ///< A value on each axis.
    std::vector<MetricSummary> metrics; ///< One for each of the sweep's.
};

struct Sweep {
    BatchPlan plan;
    std::vector<Axis> axes;
    std::vector<Metric> metrics;
    std::vector<SweepPoint> points; ///< The first axis changes fastest. After an interruption, the last are missing.
    Diagnostics notices;
    bool isInterrupted = false;
};

/// Plays the same seeds at every point of one or two axes. A point whose data has errors is refused before any run.
Result<Sweep> runSweep(const Workspace& workspace, std::vector<Axis> axes, const BatchPlan& plan,
                       const Monitor& monitor = {});

/// What turning one cell from a step below its value to a step above does to the metric.
struct Influence {
    Knob knob;
    Setting low; ///< The cell's own value where the rules allow no lower one, and so for `high`.
    Setting high;
    MetricDifference difference;
};

struct Ranking {
    BatchPlan plan;
    std::string metric;
    std::vector<Influence> cells;     ///< The clear ones first, and the greatest difference first.
    std::vector<std::string> unmoved; ///< The addresses of cells that are zero, or that the rules hold in place.
    bool isInterrupted = false;
};

/// `step` is a share of each cell's value. A whole number moves by at least 1.
Result<Ranking> rankCells(const Workspace& workspace, std::span<const Knob> knobs, const std::string& metric,
                          double step, const BatchPlan& plan, const Monitor& monitor = {});

} // namespace assay
