#pragma once

#include <optional>
#include <vector>

namespace assay {

/// Holds the true mean 95 times in 100.
struct Interval {
    double low = 0;
    double high = 0;
};

struct Percentiles {
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
};

struct Summary {
    double mean = 0;
    std::optional<Interval> interval; ///< One measurement has none.
    std::optional<Percentiles> percentiles;
};

/// With Student's interval, and percentiles that interpolate between ranks. There must be a value.
Summary summariseAmounts(std::vector<double> values);

/// For values that are 0 or 1: their share, with Wilson's interval, which stays honest when all are alike.
Summary summariseShare(const std::vector<double>& values);

} // namespace assay
