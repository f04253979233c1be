#pragma once

#include "ui/cells/cell_info.h"

namespace assay::ui {

/// Adds what only the game knows: the behaviours that a row can name, and each one's parameters. A schema cannot list
/// them, since scripts and mods bring their own.
void addGameHints(const ShownProject& project, CellInfo& info);

} // namespace assay::ui
