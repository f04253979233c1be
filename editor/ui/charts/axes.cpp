#include "ui/charts/axes.h"

#include "ui/theme.h"

#include <QBarCategoryAxis>
#include <QLogValueAxis>
#include <QValueAxis>

#include <cmath>

namespace assay::ui {

double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= rough * (1 - 1e-9))
            return factor * power;
    }
    return 10 * power;
}

Axis linearAxis(double low, double high, bool areWhole)
{
    // Qt adds up the ticks one by one, and would never end if a step were lost in rounding.
    if (const double size = std::max(std::abs(low), std::abs(high)); high - low <= std::max(size * 1e-6, 1e-9)) {
        low -= std::max(1.0, size / 10);
        high += std::max(1.0, size / 10);
    }
    const double step = std::max(roundStep((high - low) / 8), areWhole ? 1.0 : 0.0);
    const double margin = (high - low) / 40;
    low = low == 0 ? 0 : low - margin;
    high += margin;

    auto* axis = new QValueAxis;
    axis->setRange(low, high);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(std::ceil(low / step) * step);
    axis->setTickInterval(step);
    // Those sums also miss zero by a hair, which only a fixed number of decimals hides.
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    axis->setLabelFormat(step < 1e6 ? "%." + QString::number(decimals) + 'f' : "%g");
    return {axis, low, high};
}

Axis logarithmicAxis(double low, double high)
{
    const double first = std::floor(std::log10(low));
    const double last = std::max(first + 1, std::ceil(std::log10(high)));
    auto* axis = new QLogValueAxis;
    axis->setRange(std::pow(10.0, first), std::pow(10.0, last));
    axis->setLabelFormat("%g");
    return {axis, first, last};
}

Axis categoryAxis(const QStringList& names)
{
    QStringList labels;
    for (const QString& name : names) {
        // Qt drops a category that it has already.
        QString label = name.left(24).toHtmlEscaped();
        while (label.isEmpty() || labels.contains(label))
            label += ' ';
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    axis->setLabelsAngle(names.size() > 6 ? -90 : 0);
    axis->setTruncateLabels(false);
    axis->setGridLineVisible(false);
    return {axis, -0.5, static_cast<double>(names.size()) - 0.5};
}

void dress(QAbstractAxis& axis, const QString& title)
{
    axis.setTitleText(title.toHtmlEscaped());
    axis.setTitleBrush(colours::text);
    axis.setLabelsColor(colours::dim);
    axis.setLinePenColor(colours::gridLine);
    axis.setGridLineColor(colours::gridLine);
}

} // namespace assay::ui
