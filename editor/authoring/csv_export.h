#pragma once

#include "authoring/columns.h"
#include "authoring/sheet.h"

#include <string>
#include <vector>

namespace assay {

/// Heads the column of rows that are one value each.
constexpr std::string_view valueHeading = "#value";

/// The name of the id field where there is just one, since that is what people call it.
std::string idHeading(const Table& table, const Columns& columns);

/// The id's heading, then those of the fields.
SheetRow csvHeadings(const CheckedProject& project, TableIndex index, std::span<const JsonPath> fields);

enum class CsvStyle : std::uint8_t {
    Commas,
    Semicolons, ///< With decimal commas, as spreadsheets expect in much of Europe.
};

std::string exportedCell(JsonValue value, CsvStyle style);

/// The table with a column for the id and one for each field. Lists and maps are JSON in their cells, and a field that
/// a row does not have itself is empty. It starts with a byte order mark, without which Excel misreads UTF-8.
Result<std::string> exportCsv(const CheckedProject& project, TableIndex index, CsvStyle style = CsvStyle::Commas);

} // namespace assay
