#include "playtest/screen_layout.h"

namespace assay {
namespace {

constexpr double partGap = 8;
constexpr double gaugeRowHeight = 31;

QRectF takeLeft(QRectF& area, double width)
{
    const QRectF strip(area.topLeft(), QSizeF(std::round(width), area.height()));
    area.setLeft(strip.right() + partGap);
    return strip;
}

/// The arena's size when it is as large as fits.
QSizeF arenaWithin(QSizeF room, Vec2 arenaSize)
{
    return QSizeF(arenaSize.x, arenaSize.y).scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio);
}

void arrangeSideBySide(ScreenLayout& layout, QRectF rest, Vec2 arenaSize)
{
    constexpr double leastPanelHeight = 70;
    const double menuWidth = std::clamp(rest.width() * 0.3, 240.0, 480.0);
    const double mineWidth = std::clamp(rest.width() * 0.24, 150.0, 340.0);
    const double arenaRoom = rest.width() - menuWidth - mineWidth - 2 * partGap;
    const QSizeF arena = arenaWithin({arenaRoom, rest.height() - gaugeRowHeight - partGap}, arenaSize);

    QRectF left = takeLeft(rest, std::max(arena.width(), 0.7 * arenaRoom));
    layout.statusBar = takeTop(left, gaugeRowHeight, partGap);
    layout.arena = centredIn(left.adjusted(-partGap, 0, partGap, 0), arena.width(), left.top(), arena.height());
    takeTop(left, arena.height(), partGap);
    if (left.height() >= leastPanelHeight)
        layout.towerPanel = left;
    layout.minerBar = takeTop(rest, gaugeRowHeight, partGap);
    layout.mine = takeLeft(rest, mineWidth + 0.3 * (rest.width() - mineWidth - menuWidth));
    layout.menu = rest;
}

void arrangeStacked(ScreenLayout& layout, QRectF rest, Vec2 arenaSize)
{
    constexpr double leastMenuHeight = 132;
    layout.statusBar = takeTop(rest, gaugeRowHeight, 2);
    layout.minerBar = takeTop(rest, gaugeRowHeight, partGap);
    QRectF views =
        takeTop(rest, std::round(std::min({rest.width() * 0.58, rest.height() * 0.5, rest.height() - leastMenuHeight})),
                partGap);
    const QSizeF arena = arenaWithin({views.width() * 0.58, views.height()}, arenaSize);
    layout.arena = {takeLeft(views, arena.width()).topLeft(), arena};
    layout.mine = views;
    layout.menu = rest;
}

} // namespace

ScreenLayout ScreenLayout::fit(QSizeF logicalPixels, Vec2 arenaSize)
{
    const bool isWide = logicalPixels.width() > 1.2 * logicalPixels.height() && logicalPixels.width() >= 660;
    const QSizeF comfortable = isWide ? QSizeF(1280, 720) : QSizeF(640, 860);
    const double room =
        std::min(logicalPixels.width() / comfortable.width(), logicalPixels.height() / comfortable.height());
    ScreenLayout layout{.zoom = std::max(1.0, std::floor(room * 4) / 4)};

    const QRectF inner = QRectF({0, 0}, logicalPixels / layout.zoom).adjusted(partGap, partGap / 2, -partGap, -partGap);
    (isWide ? arrangeSideBySide : arrangeStacked)(layout, inner, arenaSize);
    layout.camera = {layout.arena.topLeft(), layout.arena.width() / arenaSize.x};
    return layout;
}

QRectF columnOf(const QRectF& area, int index, int count, double gap)
{
    const double width = (area.width() - gap * (count - 1)) / count;
    return {area.left() + index * (width + gap), area.top(), width, area.height()};
}

QRectF centredIn(const QRectF& area, double width, double top, double height)
{
    width = std::min(width, area.width() - 2 * partGap);
    return {std::round(area.center().x() - width / 2), std::round(top), width, height};
}

QRectF takeTop(QRectF& area, double height, double gap)
{
    const QRectF strip(area.topLeft(), QSizeF(area.width(), height));
    area.setTop(strip.bottom() + gap);
    return strip;
}

} // namespace assay
