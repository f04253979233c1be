#include "combat/vec2.h"

#include <array>
#include <numbers>

namespace assay {

Vec2 directionAt(double degrees)
{
    // Whole quarter turns are exact, and within the 45 degrees that remain the Taylor series is good to 1e-15.
    const double withinTurn = std::abs(degrees) <= 360 ? degrees : std::fmod(degrees, 360);
    const auto quarters = static_cast<unsigned>((withinTurn + 405) / 90);
    const double radians = (withinTurn - (90.0 * quarters - 360)) * (std::numbers::pi / 180);
    const double square = radians * radians;

    static constexpr std::array<Vec2, 7> cosineAndSineSteps{{{1.0 / 182, 1.0 / 210},
                                                             {1.0 / 132, 1.0 / 156},
                                                             {1.0 / 90, 1.0 / 110},
                                                             {1.0 / 56, 1.0 / 72},
                                                             {1.0 / 30, 1.0 / 42},
                                                             {1.0 / 12, 1.0 / 20},
                                                             {1.0 / 2, 1.0 / 6}}};
    Vec2 near{1, 1};
    for (const Vec2& step : cosineAndSineSteps)
        near = {1 - square * step.x * near.x, 1 - square * step.y * near.y};
    near.y *= radians;

    static constexpr std::array<Vec2, 4> quarterTurns{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return rotated(near, quarterTurns[quarters % 4]);
}

} // namespace assay
