#pragma once

#include "authoring/workspace.h"

namespace assay {

enum class MoveDirection : std::uint8_t { Up, Down };

/// Moves the rows from `first` to `last` past their neighbour in the file, each with its comments. The change is empty
/// at the end of the table.
Result<Change> planRowMove(const Workspace& workspace, TableIndex table, RowIndex first, RowIndex last,
                           MoveDirection direction);

} // namespace assay
