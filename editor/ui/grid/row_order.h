#pragma once

// Which rows a grid shows, and in what order. Neither touches the file.

#include "check/checked_project.h"

#include <QString>

namespace assay::ui {

/// The rows whose id or values hold the text, in any letter case; or, if it is a comparison such as `tier >= 3`, those
/// for which that holds.
Result<std::vector<RowIndex>> rowsMatching(const CheckedProject& project, TableIndex index, const QString& filter);

/// Numbers come before text, and rows without a value last in either direction. Equal rows keep their order.
void sortRows(std::vector<RowIndex>& rows, Qt::SortOrder order, const std::function<JsonValue(RowIndex)>& valueOf);

} // namespace assay::ui
