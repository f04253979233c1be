#pragma once

#include <algorithm>
#include <cstdint>

namespace assay {

constexpr int ticksPerSecond = 60;
constexpr double secondsPerTick = 1.0 / ticksPerSecond;

/// The nearest whole number of ticks, from zero up to about half a year.
constexpr int toTicks(double seconds)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative, and lround is a call.
    return static_cast<int>(std::clamp(seconds * ticksPerSecond, 0.0, 1e9) + 0.5);
}

constexpr double toSeconds(std::int64_t ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;

    bool operator==(const Color&) const = default;
};

/// The numbers that the rules can work with. Schemas may ask for less, but cannot see what a formula gives.
struct NumberRange {
    /// Products of a few such numbers stay finite, and whole numbers up to here are exact.
    static constexpr double largest = 1e15;

    double low = 0;
    double high = largest;
    bool whole = false;
};

} // namespace assay
