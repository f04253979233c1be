#include "ui/lab/chart_widgets.h"

#include "analysis/lab/svg_charts.h"
#include "ui/charts/chart.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace assay::ui {
namespace {

/// At its own size, or smaller where there is no room for that.
class Drawing : public QWidget {
public:
    explicit Drawing(const LabChart& chart) : m_svg(QByteArray::fromStdString(chartAsSvg(chart)))
    {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        recolour();
        onThemeChange(this, [this] { recolour(); });
    }

    [[nodiscard]] int heightForWidth(int width) const override { return sizeWithin(width).height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_renderer.render(&painter, QRectF({}, sizeWithin(width())));
    }

private:
    [[nodiscard]] QSize sizeWithin(int width) const
    {
        const QSize own = m_renderer.viewBox().size();
        return own.scaled(own.boundedTo({width, own.height()}), Qt::KeepAspectRatio);
    }

    void recolour()
    {
        m_renderer.load(QByteArray(m_svg).replace("\"currentColor\"", '"' + colours::text.name().toUtf8() + '"'));
        update();
    }

    QByteArray m_svg;
    QSvgRenderer m_renderer;
};

ChartData dataOf(const LineChart& chart)
{
    ChartData data{qt(chart.xLabel), qt(chart.yLabel)};
    for (int colour = 0; const LineChart::Line& line : chart.lines) {
        ChartSeries mean{.name = chart.lines.size() > 1 ? qt(line.name) : QString(), .colour = colour++};
        ChartSeries low{.colour = mean.colour, .isFaint = true};
        ChartSeries high = low;
        for (const auto& [x, y, band] : line.points) {
            mean.points << QPointF(x, y);
            if (band) {
                low.points << QPointF(x, band->low);
                high.points << QPointF(x, band->high);
            }
        }
        data.series.insert(data.series.end(), {mean, low, high});
    }
    return data;
}

ChartData dataOf(const Histogram& histogram)
{
    ChartSeries bars{.kind = ChartSeries::Bars};
    for (const std::size_t count : histogram.counts) {
        const double middle = histogram.start + (static_cast<double>(bars.points.size()) + 0.5) * histogram.binWidth;
        bars.points << QPointF(middle, static_cast<double>(count));
    }
    return {.xTitle = qt(histogram.xLabel), .yTitle = QObject::tr("runs"), .series = {bars}};
}

} // namespace

QWidget* makeChartWidget(const LabChart& chart)
{
    const auto* lines = std::get_if<LineChart>(&chart.shape);
    const auto* histogram = std::get_if<Histogram>(&chart.shape);
    QWidget* widget = nullptr;
    if (lines || histogram) {
        auto* plot = new Chart;
        plot->plot(lines ? dataOf(*lines) : dataOf(*histogram));
        plot->setFixedHeight(lineHeightIn(*plot) * 10);
        widget = plot;
    } else {
        widget = new Drawing(chart);
    }
    widget->setObjectName("labChart");
    widget->setAccessibleName(qt(chart.title));
    return widget;
}

} // namespace assay::ui
