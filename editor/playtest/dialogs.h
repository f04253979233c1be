#pragma once

// What lies over the arena for a while.

#include "game/timeline.h"
#include "playtest/overlay.h"

namespace assay {

/// The open crate, or a reminder that one is waiting.
void addCrate(Overlay& overlay, const QRectF& arena, const Game& game);

/// Scripts that were switched off, and the limit on entities.
void addNotices(Overlay& overlay, const QRectF& arena, const Game& game);

void addPausedMark(Overlay& overlay, const QRectF& arena);
/// Says that this is a replay and whether it still matches its record, and offers to take over.
void addReplayMark(Overlay& overlay, const QRectF& arena, const Timeline& timeline);

/// How the run was won or lost.
void addEnding(Overlay& overlay, const QRectF& area, const Game& game);

} // namespace assay
