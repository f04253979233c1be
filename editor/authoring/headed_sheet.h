#pragma once

#include "authoring/sheet.h"

#include <map>
#include <set>
#include <span>

namespace assay {

/// A CSV file with its headings found and matched to a table's columns.
struct HeadedSheet {
    Sheet rows;
    char separator = ',';
    std::size_t headingRow = 0;
    std::size_t idColumn = 0;
    std::map<std::size_t, std::size_t> nameOfColumn; ///< From the sheet's column to a position among the names.
    std::set<std::size_t> noteColumns;               ///< The designer's own, with a # before the heading.
};

/// Finds the separator and the row of headings, which is the one near the top that has `idName` and the most of
/// `names`. A heading that is no name may be one of `titles`, which has one for each name or none at all.
Result<HeadedSheet> readHeadedSheet(std::string_view bytes, std::string_view tableName, std::string_view idName,
                                    std::span<const std::string> names, std::span<const std::string> titles = {});

/// "cell C7: MESSAGE", as a spreadsheet names the cell.
Failure failureInCell(std::size_t row, std::size_t column, std::string_view message);

} // namespace assay
