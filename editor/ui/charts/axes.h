#pragma once

#include <QStringList>

class QAbstractAxis;

namespace assay::ui {

/// The least of 1, 2 or 5 times a power of ten that is no less than `rough`, which is above zero.
double roundStep(double rough);

/// An axis, and the values at its two ends: their logarithms on such a scale.
struct Axis {
    QAbstractAxis* widget = nullptr; ///< For a chart to own.
    double low = 0;
    double high = 1;
};

// Each has room for the values from `low` to `high`.
Axis linearAxis(double low, double high, bool areWhole);
Axis logarithmicAxis(double low, double high);
Axis categoryAxis(const QStringList& names);

/// Gives it the theme's colours, and a title in plain text.
void dress(QAbstractAxis& axis, const QString& title);

} // namespace assay::ui
