#include "analysis/statistics.h"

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
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], rank - static_cast<double>(below));
}

} // namespace

Summary summariseAmounts(std::vector<double> values)
{
    std::ranges::sort(values);
    Summary summary{.mean = meanOf(values),
                    .percentiles =
                        Percentiles{percentileOf(values, 0.1), percentileOf(values, 0.5), percentileOf(values, 0.9)}};
    if (values.size() < 2)
        return summary;

    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - summary.mean) * (value - summary.mean);
    const double margin =
        quantile(boost::math::students_t(count - 1), upperTail) * std::sqrt(squares / (count - 1) / count);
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

} // namespace assay
