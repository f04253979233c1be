#include "playtest/overlay.h"

#include <QPainter>

namespace assay {
namespace {

Sprite roundedBox(const QRectF& area, double cornerRadius, Rgba color)
{
    return Sprite::box({area.center().x(), area.center().y()}, {area.width(), area.height()}, cornerRadius, color);
}

QFont fontOf(int pixelSize, bool isBold)
{
    QFont font;
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferVerticalHinting); // Hinted widths would not scale with the zoom.
    return font;
}

/// Clipping is slow in OpenGL, so text is cut beforehand.
QString cutToFit(const QString& text, QSizeF room, const TextStyle& style)
{
    const QFontMetricsF metrics(fontOf(style.pixelSize, style.isBold));
    const int lines = style.wraps ? std::max(static_cast<int>(room.height() / metrics.lineSpacing() + 0.2), 1) : 1;
    if (lines > 1 && wrappedHeight(text, room.width(), style.pixelSize) <= room.height() + 1)
        return text;
    // Wrapping wastes part of each line.
    return metrics.elidedText(text, Qt::ElideRight, room.width() * (lines > 1 ? 0.8 * lines : 1));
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
    for (const auto& [area, text, style] : labels) {
        if (text.isEmpty())
            continue;
        painter.setFont(fontOf(style.pixelSize, style.isBold));
        painter.setPen(QColor(style.color.red, style.color.green, style.color.blue, qRound(255 * style.opacity)));
        const int flags = Qt::TextDontClip | (style.wraps ? Qt::TextWordWrap : Qt::TextSingleLine);
        painter.drawText(area, static_cast<int>(style.alignment) | flags, cutToFit(text, area.size(), style));
    }
}

double textWidth(const QString& text, int pixelSize, bool isBold)
{
    return QFontMetricsF(fontOf(pixelSize, isBold)).horizontalAdvance(text);
}

double wrappedHeight(const QString& text, double width, int pixelSize)
{
    return QFontMetricsF(fontOf(pixelSize, false)).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}

QString asSentence(std::string_view text)
{
    const QString words = toQString(text);
    return words.left(1).toUpper() + words.mid(1);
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
