#pragma once

#include "authoring/preview.h"

#include <string_view>

namespace assay {

/// The edits that bring a table in line with a CSV file. Rows are matched by id and columns by heading. Rows that the
/// file lacks are kept, unless `removesMissing`. Anything doubtful fails the whole import, and names its cell.
Result<PlannedEdits> planImport(const CheckedProject& project, TableIndex index, std::string_view csv,
                                bool removesMissing);

} // namespace assay
