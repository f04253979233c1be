#pragma once

// The lab's charts as plain values, for whatever draws them.

#include "analysis/lab/summaries.h"

#include <variant>

namespace assay {

struct LineChart {
    struct Point {
        double x = 0;
        double y = 0;
        std::optional<Interval> band;
    };
    struct Line {
        std::string name;
        std::vector<Point> points;
    };

    std::string xLabel;
    std::string yLabel;
    std::vector<Line> lines;
};

struct Histogram {
    std::string xLabel;
    double start = 0;
    double binWidth = 1;
    std::vector<std::size_t> counts;
};

/// A bar for each row, with a mark on it. What is `never` runs off the right edge.
struct RangeChart {
    struct Row {
        std::string label;
        double low = 0;
        double mark = 0;
        double high = 0;
    };

    std::string xLabel;
    std::vector<Row> rows;
};

struct HeatMap {
    std::string xLabel;
    std::string yLabel;
    std::vector<std::string> columns;
    std::vector<std::string> rows;
    std::vector<double> values; ///< Row by row. The last may be missing.
};

struct LabChart {
    std::string title;
    std::variant<LineChart, Histogram, RangeChart, HeatMap> shape;
};

/// The share of a batch of games whose tower has not fallen, by time. A run that was won never falls.
LineChart::Line survivalCurve(const Batch& batch, std::string name);
/// Of the runs that have a value.
Histogram histogramOf(const Batch& batch, std::size_t metric);
/// From the 10th percentile to the 90th, in the order of the medians, without the milestones that few runs reach.
RangeChart milestoneTimeline(std::span<const MetricSummary> summaries, MetricGroup group);

/// The largest of 1, 2 or 5 times a power of ten that divides `span` into at least `parts`.
double roundStep(double span, int parts);

} // namespace assay
