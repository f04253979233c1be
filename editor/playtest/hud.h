#pragma once

#include "playtest/overlay.h"
#include "playtest/screen_layout.h"

namespace assay {

struct LoadoutLine {
    QString name;
    int tier;
    Color color;
    std::optional<double> damageShare;
    ShowRow row;
};

/// The weapons, then the mods.
std::vector<LoadoutLine> loadoutLines(const Game& game);

/// The wave, the clock, hit points and XP.
void addStatusBar(Overlay& overlay, const QRectF& area, const Game& game);

/// The miner's hit points, the tool in hand and the astrolabe.
void addMinerBar(Overlay& overlay, const QRectF& area, const Game& game);

/// Along the top of the mine: `pointedAt`, or else the miner's layer and depth.
void addMineCaption(Overlay& overlay, const QRectF& mine, const Game& game, const QString& pointedAt);

/// The damage meters in a corner of the arena, for a screen with no room for the tower's panel.
void addMeterLine(Overlay& overlay, const QRectF& arena, const Game& game);

/// The damage meters, and each weapon's tier and share of the damage.
void addTowerPanel(Overlay& overlay, const QRectF& area, const Game& game);

} // namespace assay
