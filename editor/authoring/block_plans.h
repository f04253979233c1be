#pragma once

// The edits that gestures on a rectangle of cells stand for.

#include "authoring/preview.h"
#include "authoring/sheet.h"

#include <functional>

namespace assay {

using BlockEdits = Result<std::vector<Edit>>;

/// Repeats the sheet to cover the block. A column without a field is passed over. `goesOn` hears of each row.
BlockEdits editsToPaste(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                        std::span<const std::optional<JsonPath>> fields, const Sheet& sheet,
                        const std::function<bool(std::size_t)>& goesOn);

/// Gives the rows the values that `source` has.
BlockEdits editsToFill(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                       std::span<const JsonPath> fields, RowIndex source);

Result<PlannedEdits> planFormula(const CheckedProject& project, TableIndex table, std::span<const RowIndex> rows,
                                 std::span<const JsonPath> fields, const std::string& source);

} // namespace assay
