#pragma once

#include "playtest/sprite_renderer.h"

namespace assay {

/// Where the parts of the screen go. A wide screen has the arena, the mine and the menu side by side; a tall one has
/// the menu below the other two. Areas are in screen units: logical pixels over `zoom`.
struct ScreenLayout {
    double zoom = 1; ///< Above one on a large screen, so that text grows with the picture.
    QRectF statusBar;
    QRectF minerBar;
    QRectF arena;
    QRectF towerPanel; ///< Empty where there is no room for it.
    QRectF mine;
    QRectF menu;
    Camera camera; ///< Of the arena.

    static ScreenLayout fit(QSizeF logicalPixels, Vec2 arenaSize);
};

/// One of `count` equal parts of `area`, side by side.
QRectF columnOf(const QRectF& area, int index, int count, double gap);

/// Narrower than `width` where `area` is too narrow for that and a margin.
QRectF centredIn(const QRectF& area, double width, double top, double height);

/// Takes a strip off the top of `area`, and a gap after it.
QRectF takeTop(QRectF& area, double height, double gap);

} // namespace assay
