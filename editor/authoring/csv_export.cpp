#include "authoring/csv_export.h"

#include "authoring/cell_text.h"

#include <algorithm>

namespace assay {

std::string idHeading(const Table& table, const Columns& columns)
{
    const std::vector<JsonPath>& keys = table.spec().keys;
    if (keys.size() == 1 && keys.front().size() == 1)
        return keys.front().front();
    return std::ranges::count(columns.paths(), JsonPath{"id"}) > 0 ? "#id" : "id";
}

std::string exportedCell(JsonValue value, CsvStyle style)
{
    std::string text = spreadsheetText(value);
    if (style == CsvStyle::Semicolons && value.isNumber())
        std::ranges::replace(text, '.', ',');
    return text;
}

SheetRow csvHeadings(const CheckedProject& project, TableIndex index, std::span<const JsonPath> fields)
{
    SheetRow headings{idHeading(project.snapshot().table(index), Columns(project, index, Columns::All))};
    for (const JsonPath& path : fields)
        headings.push_back(path.empty() ? std::string(valueHeading) : spreadsheetText(path.front()));
    return headings;
}

Result<std::string> exportCsv(const CheckedProject& project, TableIndex index, CsvStyle style)
{
    const Table& table = project.snapshot().table(index);
    if (!table.isComplete())
        return Failure{table.name() + " cannot be read in full, so rows could be missing"};
    const Columns columns(project, index, Columns::All);
    Sheet sheet{csvHeadings(project, index, columns.paths())};
    for (RowIndex row = 0; row < table.rowCount(); ++row) {
        const bool isNumber = table.idField(row).isNumber() || table.ids().keys().isStandIn(row);
        const bool isShort = table.id(row).size() < 15;
        SheetRow& cells =
            sheet.emplace_back(1, isNumber && isShort ? std::string(table.id(row)) : spreadsheetText(table.id(row)));
        for (const JsonPath& path : columns.paths())
            cells.push_back(
                path.empty() && table.row(row).isObject() ? "" : exportedCell(follow(table.row(row), path), style));
    }
    return "\xEF\xBB\xBF" + writeSheet(sheet, style == CsvStyle::Semicolons ? ';' : ',');
}

} // namespace assay
