#pragma once

#include "playtest/overlay.h"
#include "playtest/sprite_renderer.h"

namespace assay {

/// Where the parts of the screen go. The panel stands below the arena or beside it, whichever leaves the arena larger.
struct ScreenLayout {
    QRectF statusBar;
    QRectF arena;
    QRectF panel;
    Camera camera;

    static ScreenLayout fit(QSizeF screen, Vec2 arenaSize);
};

/// The wave, the clock, hit points and XP.
void addStatusBar(Overlay& overlay, const QRectF& area, const Game& game);

/// The damage meters, and each weapon's tier and share of the damage.
void addTowerPanel(Overlay& overlay, const QRectF& area, const Game& game);

/// The open crate, or a reminder that one is waiting.
void addCrate(Overlay& overlay, const QRectF& arena, const Game& game);

/// Scripts that were switched off, and the limit on entities.
void addNotices(Overlay& overlay, const QRectF& arena, const Game& game);

void addPausedMark(Overlay& overlay, const QRectF& arena);
void addDefeat(Overlay& overlay, const QRectF& arena, const Game& game);

} // namespace assay
