#pragma once

#include <cmath>

namespace assay {

/// A place or a direction in the arena. x runs right and y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr Vec2 operator+(Vec2 left, Vec2 right) { return {left.x + right.x, left.y + right.y}; }
    friend constexpr Vec2 operator-(Vec2 left, Vec2 right) { return {left.x - right.x, left.y - right.y}; }
    friend constexpr Vec2 operator*(Vec2 vector, double factor) { return {vector.x * factor, vector.y * factor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 left, Vec2 right)
{
    return left.x * right.x + left.y * right.y;
}

/// Positive when `to` lies clockwise of `from` on the screen.
constexpr double cross(Vec2 from, Vec2 to)
{
    return from.x * to.y - from.y * to.x;
}

constexpr double squaredLength(Vec2 vector)
{
    return dot(vector, vector);
}

/// IEEE 754 fixes the result of sqrt, unlike that of hypot.
inline double length(Vec2 vector)
{
    return std::sqrt(squaredLength(vector));
}

/// Of length one. A vector with no direction gives the x axis.
inline Vec2 normalized(Vec2 vector)
{
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : Vec2{1, 0};
}

/// The nearest point of the rectangle from the origin to `corner`.
inline Vec2 clampedTo(Vec2 corner, Vec2 point)
{
    // Both coordinates at once. One by one, GCC makes a branch of each comparison with zero.
    using Pair [[gnu::vector_size(2 * sizeof(double))]] = double;
    const Pair least{0, 0};
    const Pair most{corner.x, corner.y};
    Pair pair{point.x, point.y};
    pair = pair > least ? pair : least;
    pair = most < pair ? most : pair;
    return {pair[0], pair[1]};
}

constexpr Vec2 perpendicular(Vec2 vector)
{
    return {-vector.y, vector.x};
}

/// Turns `vector` by the angle that `turn`, of length one, makes with the x axis.
constexpr Vec2 rotated(Vec2 vector, Vec2 turn)
{
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

/// The cosine and sine of an angle, clockwise from the x axis. Unlike the C library's, they are the same everywhere.
Vec2 directionAt(double degrees);

} // namespace assay
