#include "authoring/sheet.h"

#include <csv.h>
#include <fmt/format.h>

#include <utility>

namespace assay {
namespace {

struct SheetInProgress {
    Sheet rows{1};
    int lastLineEnd = 0;
};

void takeCell(void* bytes, std::size_t size, void* sheet)
{
    static_cast<SheetInProgress*>(sheet)->rows.back().emplace_back(size > 0 ? static_cast<const char*>(bytes) : "",
                                                                   size);
}

void takeLineEnd(int letter, void* progress)
{
    auto& sheet = *static_cast<SheetInProgress*>(progress);
    const bool endsCrLf =
        std::exchange(sheet.lastLineEnd, letter) == '\r' && letter == '\n' && sheet.rows.back().empty();
    if (!endsCrLf)
        sheet.rows.emplace_back();
}

} // namespace

Result<Sheet> readSheet(std::string_view text, char separator)
{
    SheetInProgress sheet;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_parse(&parser, text.data(), text.size(), takeCell, takeLineEnd, &sheet);
    // Only a strict parser reports an open quote, but it would also refuse a quote inside a plain cell.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    const bool isWhole = csv_fini(&parser, takeCell, takeLineEnd, &sheet) == 0;
    csv_free(&parser);
    if (!isWhole)
        return Failure{fmt::format("a quote opens in row {} and is never closed", sheet.rows.size())};
    sheet.rows.pop_back();
    return std::move(sheet.rows);
}

bool hasDecimalCommas(const Sheet& sheet)
{
    const auto isSuchANumber = [](std::string_view cell) {
        const std::size_t comma = cell.find(',');
        return comma != std::string_view::npos && comma > 0 && comma == cell.rfind(',') && comma + 1 != cell.size() &&
               cell.size() - comma != 4 && cell.find_first_not_of("-0123456789,") == std::string_view::npos;
    };
    return std::ranges::any_of(sheet, [&](const SheetRow& row) { return std::ranges::any_of(row, isSuchANumber); });
}

std::string writeSheet(const Sheet& sheet, char separator)
{
    // With commas, a semicolon is quoted too, since a spreadsheet may be set to split on both.
    const std::string needsQuotes = std::string("\"\r\n\t") + separator + (separator == ',' ? ";" : "");
    std::string text;
    for (const SheetRow& row : sheet) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                text += separator;
            if (cell.find_first_of(needsQuotes) == std::string::npos) {
                text += cell;
                continue;
            }
            std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
            csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
            text += quoted;
        }
        text += '\n';
    }
    return text;
}

} // namespace assay
