#pragma once

// Rows of text, as CSV and the clipboard carry them.

#include "base/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace assay {

using SheetRow = std::vector<std::string>;
using Sheet = std::vector<SheetRow>;

/// An empty line is a row with no cells, so a row's position is its number in a spreadsheet.
Result<Sheet> readSheet(std::string_view text, char separator);

/// Whether a cell is a number that can only have a decimal comma, such as 1,5. The sheet's 1.500 may then be 1500.
bool hasDecimalCommas(const Sheet& sheet);

/// Quotes only the cells that need it.
std::string writeSheet(const Sheet& sheet, char separator);

} // namespace assay
