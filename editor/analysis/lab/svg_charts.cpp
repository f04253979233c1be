#include "analysis/lab/svg_charts.h"

#include "analysis/lab/report.h"
#include "base/printable.h"
#include "base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {
namespace {

constexpr double chartWidth = 680;
constexpr double plotHeight = 240;
constexpr double rowHeight = 20;
constexpr std::array palette{"#3b82d6", "#e08a2c", "#2fa37a", "#d1516b", "#8d6bd1", "#8a8f98"};

/// From values to a stretch of the picture. It covers the values that it has been shown, out to round numbers.
struct Scale {
    double from = 0;
    double to = 0;
    double least = never;
    double most = -never;

    void cover(double value)
    {
        if (std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }

    /// Widens it to whole steps, and gives those.
    std::vector<double> settle()
    {
        if (least > most)
            cover(0);
        const double step = roundStep(most - least, 4);
        const double first = std::floor(least / step);
        const double count = std::clamp(std::ceil(most / step) - first, 1.0, 20.0);
        std::vector<double> ticks;
        for (int tick = 0; tick <= count; ++tick)
            ticks.push_back((first + tick) * step);
        least = ticks.front();
        most = ticks.back();
        return ticks;
    }

    double operator()(double value) const
    {
        return std::lerp(from, to, (std::min(value, most) - least) / (most - least));
    }
};

/// An opacity for each value. Where they span over a factor of ten it goes by their logarithms, or the largest would
/// wash out the rest.
std::vector<double> shadesOf(std::vector<double> values)
{
    const auto scaleOver = [&] {
        Scale scale{0.05, 0.7};
        for (const double value : values)
            scale.cover(value);
        return scale;
    };
    if (const Scale plain = scaleOver(); plain.least > 0 && plain.most > 10 * plain.least)
        std::ranges::transform(values, values.begin(), [](double value) { return std::log(value); });
    Scale scale = scaleOver();
    scale.settle();
    std::ranges::transform(values, values.begin(), scale);
    return values;
}

class SvgPainter {
public:
    std::string draw(const LineChart& chart)
    {
        Scale x{70, chartWidth - 20};
        Scale y{plotHeight, 12};
        for (const LineChart::Line& line : chart.lines) {
            for (const LineChart::Point& point : line.points) {
                x.cover(point.x);
                for (const double value :
                     {point.y, point.band ? point.band->low : never, point.band ? point.band->high : never})
                    y.cover(value);
            }
        }
        // A share is shown out of the whole.
        if (y.least >= 0 && y.most <= 1)
            y.cover(0);
        drawYAxis(y, x, chart.yLabel);
        double bottom = drawXAxis(x, plotHeight, chart.xLabel);
        for (std::size_t index = 0; index < chart.lines.size(); ++index) {
            const char* colour = palette[index % palette.size()];
            drawLine(chart.lines[index], x, y, colour);
            if (chart.lines.size() == 1)
                break;
            rectangle(x.from, bottom + 4, 14, 4, colour);
            text(x.from + 20, bottom + 10, "start", chart.lines[index].name);
            bottom += rowHeight;
        }
        return finish(bottom);
    }

    std::string draw(const Histogram& chart)
    {
        const auto edge = [&](std::size_t bin) { return chart.start + chart.binWidth * static_cast<double>(bin); };
        Scale x{70, chartWidth - 20, edge(0), edge(chart.counts.size())};
        Scale y{plotHeight, 12, 0, 4};
        for (const std::size_t count : chart.counts)
            y.cover(static_cast<double>(count));
        drawYAxis(y, x, "runs");
        const double bottom = drawXAxis(x, plotHeight, chart.xLabel);
        for (std::size_t bin = 0; bin < chart.counts.size(); ++bin) {
            const double top = y(static_cast<double>(chart.counts[bin]));
            rectangle(x(edge(bin)), top, x(edge(bin + 1)) - x(edge(bin)) - 1, plotHeight - top, palette[0]);
        }
        return finish(bottom);
    }

    std::string draw(const RangeChart& chart)
    {
        Scale x{270, chartWidth - 20, 0, 0};
        for (const RangeChart::Row& row : chart.rows) {
            for (const double value : {row.low, row.mark, row.high})
                x.cover(value);
        }
        const double bottom = drawXAxis(x, 12 + rowHeight * static_cast<double>(chart.rows.size()), chart.xLabel);
        double middle = 12 + rowHeight / 2;
        for (const RangeChart::Row& row : chart.rows) {
            text(x.from - 8, middle + 4, "end", shorten(row.label, 42));
            rectangle(x(row.low), middle - 5, x(row.high) - x(row.low), 10, palette[0], 0.35);
            if (row.mark != never)
                rectangle(x(row.mark) - 1.5, middle - 7, 3, 14, palette[0]);
            middle += rowHeight;
        }
        return finish(bottom);
    }

    std::string draw(const HeatMap& chart)
    {
        constexpr double left = 130;
        constexpr double top = 42;
        constexpr double height = 24;
        const double width = (chartWidth - left) / static_cast<double>(std::max<std::size_t>(chart.columns.size(), 1));
        const std::vector<double> shades = shadesOf(chart.values);
        text((left + chartWidth) / 2, 14, "middle", fmt::format("across: {}; down: {}", chart.xLabel, chart.yLabel));
        for (std::size_t column = 0; column < chart.columns.size(); ++column)
            text(left + width * (static_cast<double>(column) + 0.5), top - 8, "middle",
                 shorten(chart.columns[column], 12));
        for (std::size_t row = 0; row < chart.rows.size(); ++row)
            text(left - 8, top + height * static_cast<double>(row) + 16, "end", shorten(chart.rows[row], 20));
        for (std::size_t cell = 0; cell < chart.values.size(); ++cell) {
            const std::size_t row = cell / chart.columns.size();
            const double cellLeft = left + width * static_cast<double>(cell % chart.columns.size());
            const double cellTop = top + height * static_cast<double>(row);
            const double value = chart.values[cell];
            rectangle(cellLeft, cellTop, width - 1, height - 1, palette[value == never ? 3 : 1], shades[cell]);
            text(cellLeft + width / 2, cellTop + 16, "middle", shortNumber(value));
        }
        return finish(top + height * static_cast<double>(chart.rows.size()));
    }

private:
    void text(double x, double y, std::string_view anchor, std::string_view words)
    {
        m_body +=
            fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, markupText(words));
    }

    void rectangle(double x, double y, double width, double height, std::string_view colour, double opacity = 1)
    {
        m_body +=
            fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" opacity="{:.2f}"/>)", x,
                        y, std::max(width, 0.0), height, colour, opacity);
    }

    /// Returns where the picture goes on beneath it.
    double drawXAxis(Scale& x, double baseline, std::string_view label)
    {
        for (const double tick : x.settle()) {
            rectangle(x(tick), 12, 1, baseline - 12, "currentColor", tick == 0 ? 0.5 : 0.12);
            text(x(tick), baseline + 16, "middle", fmt::format("{:g}", tick));
        }
        text((x.from + x.to) / 2, baseline + 34, "middle", label);
        return baseline + 42;
    }

    void drawYAxis(Scale& y, const Scale& x, std::string_view label)
    {
        for (const double tick : y.settle()) {
            rectangle(x.from, y(tick), x.to - x.from, 1, "currentColor", 0.12);
            text(x.from - 8, y(tick) + 4, "end", fmt::format("{:g}", tick));
        }
        m_body += R"svg(<g transform="rotate(-90)">)svg";
        text(-(y.from + y.to) / 2, 14, "middle", label);
        m_body += "</g>";
    }

    void drawLine(const LineChart::Line& line, const Scale& x, const Scale& y, std::string_view colour)
    {
        std::string points;
        std::string band;
        for (const LineChart::Point& point : line.points) {
            const auto at = [&](double value) { return fmt::format("{:.1f},{:.1f} ", x(point.x), y(value)); };
            if (point.y != never)
                points += at(point.y);
            if (point.band)
                band = at(point.band->low).append(band).append(at(point.band->high));
        }
        m_body += fmt::format(R"(<polygon points="{0}" fill="{2}" opacity="0.18"/>)"
                              R"(<polyline points="{1}" fill="none" stroke="{2}" stroke-width="2"/>)",
                              band, points, colour);
    }

    std::string finish(double height)
    {
        return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" fill="currentColor" font-size="12">{}</svg>)",
                           chartWidth, height, m_body);
    }

    std::string m_body;
};

} // namespace

std::string chartAsSvg(const LabChart& chart)
{
    return std::visit([](const auto& shape) { return SvgPainter().draw(shape); }, chart.shape);
}

std::string markupText(std::string_view text)
{
    std::string safe;
    // XML has no way to write a control character, and one would blank the whole chart.
    for (const char letter : printable(text)) {
        if (std::string_view("<>&\"'").find(letter) == std::string_view::npos)
            safe += letter;
        else
            safe += fmt::format("&#{};", static_cast<int>(letter));
    }
    return safe;
}

} // namespace assay
