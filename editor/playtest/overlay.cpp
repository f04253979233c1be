#include "playtest/overlay.h"

#include <QPainter>

namespace assay {
namespace {

Sprite roundedBox(const QRectF& area, double cornerRadius, Rgba color)
{
    return Sprite::box({area.center().x(), area.center().y()}, {area.width(), area.height()}, cornerRadius, color);
}

} // namespace

void Overlay::fill(const QRectF& area, Color color, double cornerRadius, double opacity)
{
    shapes.push_back(roundedBox(area, cornerRadius, withOpacity(color, opacity)));
}

void Overlay::outline(const QRectF& area, Color color, double cornerRadius, double width)
{
    shapes.push_back(roundedBox(area, cornerRadius, withOpacity(color)));
    shapes.back().stroke = static_cast<float>(width);
}

void Overlay::card(const QRectF& area, Color border)
{
    constexpr double corner = 8;
    fill(area, theme::card, corner);
    outline(area, border, corner, border == theme::border ? 1 : 2);
    hotspots.push_back({area, {}});
}

void Overlay::dot(QPointF centre, double radius, Color color)
{
    shapes.push_back(Sprite::disc({centre.x(), centre.y()}, radius, withOpacity(color)));
}

void Overlay::bar(const QRectF& area, double share, Color color)
{
    fill(area, theme::card, area.height());
    if (share > 0)
        fill({area.topLeft(), QSizeF(area.width() * std::min(share, 1.0), area.height())}, color, area.height());
}

void Overlay::text(const QRectF& area, QString text, const TextStyle& style)
{
    labels.push_back({area, std::move(text), style});
}

void Overlay::button(const QRectF& area, QString text, ClickAction action)
{
    fill(area, theme::border, 6);
    this->text(area, std::move(text), {.alignment = Qt::AlignCenter, .isBold = true});
    hotspots.push_back({area, std::move(action)});
}

const Hotspot* Overlay::hotspotAt(QPointF point) const
{
    const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(),
                                    [&](const Hotspot& spot) { return spot.area.contains(point); });
    return found == hotspots.rend() ? nullptr : &*found;
}

void Overlay::paintLabels(QPainter& painter) const
{
    QFont font = painter.font();
    for (const auto& [area, text, style] : labels) {
        font.setPixelSize(style.pixelSize);
        font.setBold(style.isBold);
        painter.setFont(font);
        painter.setPen(QColor(style.color.red, style.color.green, style.color.blue, qRound(255 * style.opacity)));

        // Clipping is slow in OpenGL, so text is cut to fit beforehand. Wrapping wastes part of each line.
        const QFontMetricsF metrics(font);
        const int lines = style.wraps ? static_cast<int>(area.height() / metrics.lineSpacing()) : 1;
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, area.width() * (lines > 1 ? 0.8 * lines : 1));
        const int flags = Qt::TextDontClip | (style.wraps ? Qt::TextWordWrap : Qt::TextSingleLine);
        painter.drawText(area, static_cast<int>(style.alignment) | flags, fitted);
    }
}

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString shortNumber(double value)
{
    const double size = std::abs(value);
    if (size >= 1e4 && size < 1e9)
        return size < 1e6 ? shortNumber(value / 1e3) + 'k' : shortNumber(value / 1e6) + 'M';
    if (size >= 100 && size < 1e4)
        return QString::number(value, 'f', 0);
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 3);
}

QString clockTime(std::int64_t ticks)
{
    const std::int64_t seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace assay
