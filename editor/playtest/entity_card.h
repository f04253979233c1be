#pragma once

#include "playtest/hud.h"

namespace assay {

/// The tower, which is no entity, or an entity.
struct Selection {
    bool isTower = false;
    EntityId entity;
};

/// What lies within `slack` of a point of the arena. An enemy or a shot comes before the tower, and a pool last.
Selection selectionAt(const Arena& arena, Vec2 point, double slack);

/// The row that defines the selection, if it is still there.
std::optional<ShowRow> rowOfSelection(const Arena& arena, const Selection& selection);

/// Marks the selection, and shows its live values. Adds nothing if it is gone.
void addEntityCard(Overlay& overlay, const ScreenLayout& layout, const Arena& arena, const Selection& selection);

} // namespace assay
