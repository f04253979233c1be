#include "ui/charts/chart.h"

#include "ui/charts/axes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>
#include <limits>

namespace assay::ui {
namespace {

constexpr double dotRadius = 3.5;
constexpr double reachOfPointer = 14;
constexpr qsizetype mostDotsOnALine = 25;
/// Beyond this the sums that place the ticks would overflow.
constexpr double largestShown = 1e150;

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    bool isWhole = true;

    void add(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
        isWhole = isWhole && value == std::floor(value);
    }
};

/// The theme's colours come round again, in other shades.
QColor colourOfSeries(const ChartSeries& series)
{
    constexpr std::array shades{100, 165, 75, 230};
    return seriesColour(series.colour).darker(shades[series.colour / 6 % shades.size()]);
}

double barRoomOf(const ChartData& data)
{
    std::optional<double> room;
    for (const ChartSeries& series : data.series) {
        for (qsizetype at = 1; series.kind == ChartSeries::Bars && at < series.points.size(); ++at) {
            if (const double gap = std::abs(series.points[at].x() - series.points[at - 1].x()); gap > 0)
                room = std::min(room.value_or(gap), gap);
        }
    }
    return data.categories.empty() ? room.value_or(1) : 1;
}

} // namespace

Chart::Chart()
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({6, 10, 10, 4});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignRight);
    rebuild();
    onThemeChange(this, [this] { rebuild(); });
}

void Chart::plot(ChartData wanted)
{
    m_data = std::move(wanted);
    hover(std::nullopt);
    rebuild();
}

bool Chart::canShow(QPointF point) const
{
    return std::abs(point.x()) < largestShown && std::abs(point.y()) < largestShown &&
           (!m_data.isLogarithmic || point.y() > 1 / largestShown);
}

void Chart::rebuild()
{
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    chart()->setBackgroundBrush(colours::background);
    chart()->legend()->setLabelColor(colours::text);
    chart()->legend()->setVisible(std::ranges::any_of(m_data.series, [](auto& one) { return !one.name.isEmpty(); }));

    m_barRoom = barRoomOf(m_data);
    Extent x;
    Extent y;
    for (const ChartSeries& series : m_data.series) {
        const double reach = series.kind == ChartSeries::Bars ? m_barRoom / 2 : 0;
        for (const QPointF point : series.points) {
            if (!canShow(point))
                continue;
            x.add(point.x() - reach);
            x.add(point.x() + reach);
            y.add(point.y());
        }
    }
    viewport()->update();
    if (y.low > y.high)
        return;

    const Axis across =
        m_data.categories.empty() ? linearAxis(x.low, x.high, x.isWhole) : categoryAxis(m_data.categories);
    const Axis up = m_data.isLogarithmic ? logarithmicAxis(y.low, y.high)
                                         : linearAxis(std::min(y.low, 0.0), std::max(y.high, 0.0), y.isWhole);
    m_range = {QPointF(across.low, up.low), QPointF(across.high, up.high)};
    dress(*across.widget, m_data.xTitle);
    dress(*up.widget, m_data.yTitle);
    chart()->addAxis(across.widget, Qt::AlignBottom);
    chart()->addAxis(up.widget, Qt::AlignLeft);
    for (const ChartSeries& series : m_data.series)
        addSeries(series);
}

// Qt makes a graphics item of every dot and bar, which takes seconds for a large table. Those are painted over the
// chart instead, and their series here is only for the legend.
void Chart::addSeries(const ChartSeries& series)
{
    QList<QPointF> corners;
    for (const QPointF point : series.kind <= ChartSeries::Steps ? series.points : QList<QPointF>()) {
        if (!canShow(point))
            continue;
        if (series.kind == ChartSeries::Steps && !corners.empty())
            corners << QPointF(point.x(), corners.last().y());
        corners << point;
    }
    auto* line = new QLineSeries;
    line->setName(series.name.toHtmlEscaped());
    line->setPen(QPen(colourOfSeries(series), series.isFaint ? 1.3 : 2, series.isFaint ? Qt::DashLine : Qt::SolidLine));
    chart()->addSeries(line);
    for (QAbstractAxis* axis : chart()->axes())
        line->attachAxis(axis);
    line->replace(corners);
    chart()->legend()->markers(line).first()->setVisible(!series.name.isEmpty());
}

QPointF Chart::toViewport(QPointF point) const
{
    const QRectF area = chart()->plotArea();
    const double y = m_data.isLogarithmic ? std::log10(point.y()) : point.y();
    return {area.left() + (point.x() - m_range.left()) / m_range.width() * area.width(),
            area.bottom() - (y - m_range.top()) / m_range.height() * area.height()};
}

QRectF Chart::barAt(Spot spot) const
{
    const auto isBars = [](const ChartSeries& one) { return one.kind == ChartSeries::Bars; };
    const auto before = std::count_if(m_data.series.begin(), m_data.series.begin() + spot.series, isBars);
    const double width = m_barRoom * 0.85 / static_cast<double>(std::ranges::count_if(m_data.series, isBars));
    const QPointF point = m_data.series[spot.series].points[spot.point];
    const double left = point.x() - m_barRoom * 0.85 / 2 + static_cast<double>(before) * width;
    const double base = m_data.isLogarithmic ? std::pow(10.0, m_range.top()) : 0;
    return {toViewport({left, point.y()}), toViewport({left + width, base})};
}

QPointF Chart::positionOf(Spot spot) const
{
    const ChartSeries& series = m_data.series[spot.series];
    if (series.kind != ChartSeries::Bars)
        return toViewport(series.points[spot.point]);
    const QRectF bar = barAt(spot);
    return {bar.center().x(), bar.top()};
}

void Chart::drawDots(QPainter& painter, const ChartSeries& series) const
{
    const QColor colour = colourOfSeries(series);
    painter.setPen(series.isFaint ? QPen(colours::text, 1.3) : QPen(Qt::NoPen));
    painter.setBrush(series.isFaint ? QBrush() : QBrush(colour));
    const double radius = series.kind == ChartSeries::Points ? dotRadius : dotRadius - 1;
    QSet<QPoint> taken;
    for (const QPointF point : series.points) {
        if (!canShow(point))
            continue;
        const QPointF position = toViewport(point);
        if (const QPoint patch = (position / radius).toPoint(); !taken.contains(patch)) {
            taken.insert(patch);
            painter.drawEllipse(position, radius, radius);
        }
    }
}

void Chart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    for (int index = 0; index < std::ssize(m_data.series); ++index) {
        const ChartSeries& series = m_data.series[index];
        const bool isShortLine = series.kind == ChartSeries::Line && series.points.size() <= mostDotsOnALine;
        if (series.kind == ChartSeries::Points || (isShortLine && !series.isFaint))
            drawDots(*painter, series);
        QColor colour = colourOfSeries(series);
        colour.setAlpha(series.isFaint ? 90 : 220);
        for (int point = 0; series.kind == ChartSeries::Bars && point < series.points.size(); ++point) {
            if (canShow(series.points[point]))
                painter->fillRect(barAt({index, point}).normalized(), colour);
        }
    }
    if (m_hovered) {
        painter->setPen(QPen(colours::accent, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(positionOf(*m_hovered), 2 * dotRadius, 2 * dotRadius);
    }
}

std::optional<Chart::Spot> Chart::spotNear(QPointF position) const
{
    std::optional<Spot> nearest;
    double least = reachOfPointer;
    for (Spot spot; spot.series < std::ssize(m_data.series); ++spot.series) {
        const ChartSeries& series = m_data.series[spot.series];
        for (spot.point = 0; spot.point < series.points.size(); ++spot.point) {
            if (!canShow(series.points[spot.point]))
                continue;
            double distance = (positionOf(spot) - position).manhattanLength();
            if (series.kind == ChartSeries::Bars && barAt(spot).normalized().contains(position))
                distance = std::min(distance, reachOfPointer / 2);
            if (distance < least) {
                least = distance;
                nearest = spot;
            }
        }
    }
    return nearest;
}

void Chart::hover(std::optional<Spot> spot)
{
    if (std::exchange(m_hovered, spot) == spot)
        return;
    viewport()->update();
    viewport()->setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!spot)
        return QToolTip::hideText();
    const ChartSeries& series = m_data.series[spot->series];
    const QPointF point = series.points[spot->point];
    const QString x = m_data.categories.value(qRound(point.x()), QString::number(point.x()));
    const QString text =
        describe ? describe(*spot) : (series.name + '\n' + x + ": " + QString::number(point.y())).trimmed();
    QToolTip::showText(viewport()->mapToGlobal(positionOf(*spot).toPoint()), plainToolTip(text), viewport());
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    hover(spotNear(event->position()));
}

void Chart::mousePressEvent(QMouseEvent* event)
{
    if (const auto spot = spotNear(event->position()); spot && event->button() == Qt::LeftButton)
        Q_EMIT clicked(*spot);
}

void Chart::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto spot = spotNear(event->position()))
        Q_EMIT doubleClicked(*spot);
}

void Chart::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

} // namespace assay::ui
