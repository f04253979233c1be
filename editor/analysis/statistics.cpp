#include "analysis/statistics.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <numeric>

namespace assay {
namespace {

constexpr double upperTail = 0.975;

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double percentileOf(const std::vector<double>& sorted, double share)
{
    const double rank = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    const double above = sorted[static_cast<std::size_t>(std::ceil(rank))];
    return std::isinf(above) ? above : std::lerp(sorted[below], above, rank - static_cast<double>(below));
}

/// There must be two values.
double standardErrorOf(const std::vector<double>& values, double mean)
{
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / (count - 1) / count);
}

boost::math::students_t studentsFor(const std::vector<double>& values)
{
    return {static_cast<double>(values.size() - 1)};
}

double signTest(double ups, double downs)
{
    if (ups + downs == 0)
        return 1;
    return std::min(1.0, 2 * cdf(boost::math::binomial(ups + downs, 0.5), std::min(ups, downs)));
}

} // namespace

Percentiles percentilesOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return {percentileOf(values, 0.1), percentileOf(values, 0.5), percentileOf(values, 0.9)};
}

Summary summariseAmounts(const std::vector<double>& values)
{
    Summary summary{.mean = meanOf(values), .percentiles = percentilesOf(values)};
    if (values.size() < 2)
        return summary;
    const double margin = quantile(studentsFor(values), upperTail) * standardErrorOf(values, summary.mean);
    summary.interval = {summary.mean - margin, summary.mean + margin};
    return summary;
}

Summary summariseShare(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    const double share = meanOf(values);
    const double z = quantile(boost::math::normal(), upperTail);
    const double weight = z * z / count;
    const double centre = (share + weight / 2) / (1 + weight);
    const double margin = z * std::sqrt((share * (1 - share) + weight / 4) / count) / (1 + weight);
    return {.mean = share, .interval = Interval{share == 0 ? 0 : centre - margin, share == 1 ? 1 : centre + margin}};
}

PairedDifference pairedAmounts(const std::vector<double>& differences)
{
    const Summary summary = summariseAmounts(differences);
    const auto [least, most] = std::ranges::minmax(differences);
    PairedDifference result{summary.mean, summary.interval, 1, least != 0 || most != 0};
    // A few pairs can differ by the same amount through luck, which Student's test would take for certainty.
    if (least == most) {
        result.pValue = signTest(least == 0 ? 0 : static_cast<double>(differences.size()), 0);
    } else if (const double error = standardErrorOf(differences, summary.mean); error > 0) {
        result.pValue = 2 * cdf(studentsFor(differences), -std::abs(summary.mean) / error);
    }
    return result;
}

PairedDifference pairedShares(const std::vector<double>& differences)
{
    const auto ups = static_cast<double>(std::ranges::count(differences, 1));
    const auto downs = static_cast<double>(std::ranges::count(differences, -1));
    // Half a pair is added to each of the four outcomes.
    const double count = static_cast<double>(differences.size()) + 2;
    const double centre = (ups - downs) / count;
    const double margin = quantile(boost::math::normal(), upperTail) *
                          std::sqrt(ups + downs + 1 - (ups - downs) * (ups - downs) / count) / count;
    return {meanOf(differences), Interval{std::max(centre - margin, -1.0), std::min(centre + margin, 1.0)},
            signTest(ups, downs), ups + downs > 0};
}

std::vector<std::size_t> clearAmong(std::span<const double> pValues)
{
    constexpr double risk = 0.05;
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return pValues[index]; });
    std::size_t count = 0;
    while (count < order.size() && pValues[order[count]] * static_cast<double>(order.size() - count) <= risk)
        ++count;
    order.resize(count);
    return order;
}

} // namespace assay
