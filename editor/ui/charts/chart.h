#pragma once

#include <QChartView>

#include <functional>
#include <optional>
#include <vector>

namespace assay::ui {

struct ChartSeries {
    enum Kind { Line, Steps, Points, Bars };

    QString name; ///< A series without one is not in the legend.
    Kind kind = Line;
    QList<QPointF> points;
    int colour = 0;       ///< For `seriesColour`.
    bool isFaint = false; ///< Dashed, hollow or pale: something to compare the rest with.
};

/// Every text is shown as it is, tags included.
struct ChartData {
    QString xTitle;
    QString yTitle;
    /// If there are any, x counts them from 0. Bars without them have a numeric x, which is their middle.
    QStringList categories;
    bool isLogarithmic = false; ///< In y. Points at or below zero are then left out.
    std::vector<ChartSeries> series;
};

/// A chart in the colours of the theme, whose points can be hovered over and clicked.
class Chart : public QChartView {
    Q_OBJECT

public:
    struct Spot {
        int series = 0;
        int point = 0;

        bool operator==(const Spot&) const = default;
    };

    Chart();

    void plot(ChartData wanted);
    [[nodiscard]] const ChartData& plotted() const { return m_data; }

    /// In the viewport.
    [[nodiscard]] QPointF positionOf(Spot spot) const;

    /// The plain text of a point's tooltip. If it is not set, that is the series' name and the two values.
    std::function<QString(Spot)> describe;

Q_SIGNALS:
    void clicked(assay::ui::Chart::Spot spot);
    void doubleClicked(assay::ui::Chart::Spot spot);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void rebuild();
    void addSeries(const ChartSeries& series);
    void drawDots(QPainter& painter, const ChartSeries& series) const;
    [[nodiscard]] bool canShow(QPointF point) const;
    [[nodiscard]] QPointF toViewport(QPointF point) const;
    [[nodiscard]] QRectF barAt(Spot spot) const;
    [[nodiscard]] std::optional<Spot> spotNear(QPointF position) const;
    void hover(std::optional<Spot> spot);

    ChartData m_data;
    QRectF m_range;       ///< Of the axes, with y as its logarithm on such a scale.
    double m_barRoom = 1; ///< The least distance in x between two bars of one series.
    std::optional<Spot> m_hovered;
};

} // namespace assay::ui
