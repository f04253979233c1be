#include "ui/inspector/slider_stops.h"

#include "script/formula.h"
#include "ui/charts/axes.h"

#include <algorithm>
#include <cmath>

namespace assay::ui {
namespace {

constexpr int mostEvenSteps = 250;
/// From this ratio of its ends, even steps would skip all of a range's small values.
constexpr double wideRatio = 1000;

std::vector<double> evenStops(double low, double high, double unit)
{
    double step = roundStep((high - low) / mostEvenSteps);
    if (unit > 0)
        step = std::max(1.0, std::round(step / unit)) * unit;
    std::vector<double> stops;
    const double first = std::ceil(low / step);
    for (int index = 0; index <= 2 * mostEvenSteps && (first + index) * step < high; ++index)
        stops.push_back((first + index) * step);
    return stops;
}

std::vector<double> growingStops(double low, double high)
{
    std::vector<double> stops;
    for (int power = static_cast<int>(std::floor(std::log10(low))); power < std::log10(high); ++power) {
        for (int tenths = 10; tenths < 100; tenths += tenths < 20 ? 1 : tenths < 50 ? 2 : 5)
            stops.push_back(tenths * std::pow(10.0, power - 1));
    }
    return stops;
}

} // namespace

std::vector<double> sliderStops(const SchemaView& schema)
{
    const std::vector<NumberBound> bounds = schema.bounds();
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    if (const JsonValue soft = schema.annotation("x-range"); soft.element(0).isNumber() && soft.element(1).isNumber()) {
        low = soft.element(0).number();
        high = soft.element(1).number();
    }
    for (const NumberBound& bound : bounds)
        bound.isLower ? low = std::max(low, bound.value) : high = std::min(high, bound.value);
    if (!std::isfinite(high - low) || high - low < 1e-12 || !schema.choices().empty())
        return {};

    const JsonValue multiple = schema.annotation("multipleOf");
    const double unit = multiple.isNumber() ? multiple.number() : schema.types().has(SchemaType::Number) ? 0 : 1;
    std::vector<double> stops =
        low > 0 && high / low >= wideRatio ? growingStops(low, high) : evenStops(low, high, unit);
    stops.insert(stops.end(), {low, high});
    for (double& stop : stops)
        stop = roundedForPortability(unit > 0 ? std::round(stop / unit) * unit : stop) + 0.0;
    std::erase_if(stops, [&](double stop) {
        return stop < low || stop > high ||
               !std::ranges::all_of(bounds, [&](auto& bound) { return bound.holds(stop); });
    });
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops.size() > 1 ? stops : std::vector<double>();
}

} // namespace assay::ui
