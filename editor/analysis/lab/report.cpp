#include "analysis/lab/report.h"

#include "authoring/cell_text.h"
#include "authoring/sheet.h"
#include "base/printable.h"
#include "base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {
namespace {

using NamedCells = std::vector<std::pair<std::string, ReportCell>>;

/// A row for programs: with its section, and an interval as two numbers.
NamedCells namedCells(const ReportSection& section, std::span<const ReportCell> row)
{
    NamedCells cells{{"section", section.heading}};
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (section.columns[column] != intervalColumn) {
            cells.emplace_back(section.columns[column], row[column]);
            continue;
        }
        const auto* interval = std::get_if<Interval>(&row[column]);
        cells.emplace_back("low", interval ? ReportCell(interval->low) : ReportCell());
        cells.emplace_back("high", interval ? ReportCell(interval->high) : ReportCell());
    }
    return cells;
}

std::string cellText(const ReportCell& cell)
{
    if (const auto* number = std::get_if<double>(&cell))
        return shortNumber(*number);
    if (const auto* interval = std::get_if<Interval>(&cell))
        return shortNumber(interval->low) + " to " + shortNumber(interval->high);
    const auto* text = std::get_if<std::string>(&cell);
    return text ? *text : "";
}

std::string csvCell(const ReportCell& cell)
{
    if (const auto* number = std::get_if<double>(&cell))
        return *number == never ? "never" : jsonNumber(*number);
    const std::string text = cellText(cell);
    return text.empty() ? text : spreadsheetText(text);
}

std::string csvText(const Sheet& sheet)
{
    return "\xEF\xBB\xBF" + writeSheet(sheet, ',');
}

std::string alignedTable(const ReportSection& section, std::size_t rowCount)
{
    Sheet lines{section.columns};
    std::vector<bool> isText(section.columns.size());
    for (std::size_t row = 0; row < rowCount; ++row) {
        SheetRow& line = lines.emplace_back();
        for (std::size_t column = 0; column < section.rows[row].size(); ++column) {
            line.push_back(section.textAt(row, column));
            isText[column] = isText[column] || std::holds_alternative<std::string>(section.rows[row][column]);
        }
    }
    std::vector<std::string> texts(lines.size());
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        std::size_t width = 0;
        for (const SheetRow& line : lines)
            width = std::max(width, characterCount(line[column]));
        if (std::ranges::all_of(std::span(lines).subspan(1),
                                [&](const SheetRow& line) { return line[column].empty(); }))
            continue;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const std::string padding(width - characterCount(lines[line][column]), ' ');
            texts[line] += "  " + (isText[column] ? lines[line][column] + padding : padding + lines[line][column]);
        }
    }
    std::string text;
    for (const std::string& line : texts)
        text += printableLine(line.substr(0, line.find_last_not_of(' ') + 1)) + '\n';
    return text;
}

} // namespace

std::string shortNumber(double value)
{
    if (value == never)
        return "never";
    const double size = std::abs(value);
    if (size >= 1e9 || (size < 0.001 && size > 0))
        return fmt::format("{:.2g}", value);
    const int decimals = size >= 100 || value == std::round(value) ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3;
    return fmt::format("{:.{}f}", value + 0.0, decimals);
}

std::string jsonNumber(double value)
{
    return std::isfinite(value) ? fmt::format("{}", value) : "null";
}

std::string ReportSection::textAt(std::size_t row, std::size_t column) const
{
    return column < exactColumns ? csvCell(rows[row][column]) : cellText(rows[row][column]);
}

std::string reportAsText(const Report& report, bool isBrief)
{
    std::string text = printableLine(report.title) + '\n';
    std::size_t leftOut = 0;
    for (const ReportSection& section : report.sections) {
        const std::size_t shown = std::min(section.rows.size(), isBrief ? section.leadingRows : section.rows.size());
        leftOut += section.rows.size() - shown;
        if (shown > 0)
            text += '\n' + printableLine(section.heading) + '\n' + alignedTable(section, shown);
    }
    if (leftOut > 0)
        text += fmt::format("\n--all shows {}.\n", counted(leftOut, "more row"));
    if (!report.conclusions.empty())
        text += '\n';
    for (const std::string& conclusion : report.conclusions)
        text += printableLine(conclusion) + '\n';
    return text;
}

std::string reportAsCsv(const Report& report)
{
    SheetRow headings;
    Sheet sheet(1);
    for (const ReportSection& section : report.sections) {
        for (const std::vector<ReportCell>& row : section.rows) {
            SheetRow& line = sheet.emplace_back();
            for (const auto& [name, cell] : namedCells(section, row)) {
                const auto column = static_cast<std::size_t>(std::ranges::find(headings, name) - headings.begin());
                if (column == headings.size())
                    headings.push_back(name);
                line.resize(headings.size());
                line[column] = csvCell(cell);
            }
        }
    }
    std::ranges::transform(headings, std::back_inserter(sheet.front()), csvCell);
    for (SheetRow& line : sheet)
        line.resize(headings.size());
    return csvText(sheet);
}

std::string reportAsJsonMembers(const Report& report)
{
    std::vector<std::string> rows;
    for (const ReportSection& section : report.sections) {
        for (const std::vector<ReportCell>& row : section.rows) {
            std::vector<std::string> members;
            for (const auto& [name, cell] : namedCells(section, row)) {
                const auto* number = std::get_if<double>(&cell);
                const auto* text = std::get_if<std::string>(&cell);
                members.push_back(jsonString(name) + ": " +
                                  (number ? jsonNumber(*number)
                                   : text ? jsonString(*text)
                                          : "null"));
            }
            rows.push_back(fmt::format("\n    {{{}}}", fmt::join(members, ", ")));
        }
    }
    std::vector<std::string> conclusions;
    std::ranges::transform(report.conclusions, std::back_inserter(conclusions), jsonString);
    return fmt::format("  \"title\": {},\n  \"rows\": [{}\n  ],\n  \"conclusions\": [{}]", jsonString(report.title),
                       fmt::join(rows, ","), fmt::join(conclusions, ", "));
}

std::string runsAsCsv(const Batch& batch)
{
    Sheet sheet{{"seed"}};
    for (const Metric& metric : batch.metrics)
        sheet.front().push_back(csvCell(metric.name));
    for (const RunRecord& run : batch.runs)
        std::ranges::transform(run.values, std::back_inserter(sheet.emplace_back(1, std::to_string(run.seed))),
                               csvCell);
    return csvText(sheet);
}

} // namespace assay
