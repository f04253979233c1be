#pragma once

#include <optional>
#include <span>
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
Summary summariseAmounts(const std::vector<double>& values);

/// For values that are 0 or 1: their share, with Wilson's interval, which stays honest when all are alike.
Summary summariseShare(const std::vector<double>& values);

/// There must be a value. Some may be infinite.
Percentiles percentilesOf(std::vector<double> values);

struct PairedDifference {
    double mean = 0;
    std::optional<Interval> interval;
    double pValue = 1; ///< The chance of a difference this large if there is really none.
    bool hasAnyChange = false;
};

/// From each pair's difference, by Student's paired test. There must be one.
PairedDifference pairedAmounts(const std::vector<double>& differences);
/// For differences of -1, 0 or 1: with Agresti and Min's interval, and McNemar's exact test.
PairedDifference pairedShares(const std::vector<double>& differences);

/// The positions of the p-values that count as clear, by Holm's method: the chance of any false one is at most 5%.
std::vector<std::size_t> clearAmong(std::span<const double> pValues);

} // namespace assay
