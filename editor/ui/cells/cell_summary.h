#pragma once

#include "ui/cells/cell_info.h"

namespace assay::ui {

/// A value on one short line: "speed 2, reach 1".
QString summaryOf(JsonValue value);

/// The same with the rows that a list or map refers to called by their names: "3 Iron ore, 1 Coal".
QString summaryOf(const ShownProject& project, const CellInfo& info);

} // namespace assay::ui
