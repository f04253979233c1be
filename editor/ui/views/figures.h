#pragma once

#include <QString>

#include <cmath>
#include <optional>

namespace assay::ui {

/// A computed number, to as many places as help to compare it. Empty if there is none.
inline QString figureText(std::optional<double> number)
{
    if (!number)
        return {};
    const double size = std::abs(*number);
    return size < 1e-12                 ? "0"
           : size < 1000 || size > 1e12 ? QString::number(*number, 'g', 4)
                                        : QString::number(*number, 'f', 0);
}

inline QString signedFigureText(std::optional<double> number)
{
    return (number > 1e-12 ? "+" : "") + figureText(number);
}

} // namespace assay::ui
