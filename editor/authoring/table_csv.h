#pragma once

#include "authoring/preview.h"
#include "authoring/sheet.h"

#include <string>
#include <vector>

namespace assay {

/// The id's heading, then those of the fields.
SheetRow csvHeadings(const CheckedProject& project, TableIndex index, std::span<const JsonPath> fields);

enum class CsvStyle : std::uint8_t {
    Commas,
    Semicolons, ///< With decimal commas, as spreadsheets expect in much of Europe.
};

/// The table with a column for the id and one for each field. Lists and maps are JSON in their cells, and a field that
/// a row does not have itself is empty. It starts with a byte order mark, without which Excel misreads UTF-8.
Result<std::string> exportCsv(const CheckedProject& project, TableIndex index, CsvStyle style = CsvStyle::Commas);

/// The edits that bring a table in line with a CSV file. Rows are matched by id and columns by heading. Rows that the
/// file lacks are kept, unless `removesMissing`. Anything doubtful fails the whole import, and names its cell.
Result<PlannedEdits> planImport(const CheckedProject& project, TableIndex index, std::string_view csv,
                                bool removesMissing);

} // namespace assay
