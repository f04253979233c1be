#pragma once

#include "playtest/icons.h"

namespace assay {

/// Shows the mine's whole width if the cells stay large enough, and follows the miner.
struct MineCamera {
    QRectF area;
    double cellSide = 1;
    QPointF origin; ///< The corner of the cell at x 0 and depth 0.

    static MineCamera following(const Mine& mine, const QRectF& area);

    [[nodiscard]] QRectF areaOf(double x, double depth) const
    {
        return {origin + QPointF(x, depth) * cellSide, QSizeF(cellSide, cellSide)};
    }
    [[nodiscard]] QRectF areaOf(MineCell cell) const { return areaOf(cell.x, cell.depth); }

    /// Anywhere in the sky counts as the surface.
    [[nodiscard]] MineCell cellAt(QPointF point) const;
};

/// Replaces `frame` with the surface, the rock and the miner, in screen units. It spills over the camera's area.
void drawMine(const Game& game, const MineCamera& camera, std::optional<MineCell> pointedAt, Frame& frame);

/// What a cell holds and how long it would take to dig. Empty for an open one.
QString describeCell(const Game& game, MineCell cell);

} // namespace assay
