#include "analysis/lab/report.h"
#include "analysis/lab/svg_charts.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr std::string_view pageHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.3em; }
h2 { font-size: 1.1em; margin-top: 2em; }
figure { margin: 1em 0; max-width: 680px; }
figcaption { font-weight: 600; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2em 0.7em; text-align: right; border-bottom: 1px solid #8884; white-space: nowrap; }
.text { text-align: left; white-space: normal; }
</style>
)";

std::string tableAsHtml(const ReportSection& section)
{
    const auto cell = [&](std::string_view tag, std::size_t column, const std::string& text) {
        const bool isText = std::holds_alternative<std::string>(section.rows.front()[column]);
        return fmt::format("<{0}{1}>{2}</{0}>", tag, isText ? R"( class="text")" : "", markupText(text));
    };
    std::string html = "<table>\n<tr>";
    for (std::size_t column = 0; column < section.columns.size(); ++column)
        html += cell("th", column, section.columns[column]);
    for (std::size_t row = 0; row < section.rows.size(); ++row) {
        html += "</tr>\n<tr>";
        for (std::size_t column = 0; column < section.rows[row].size(); ++column)
            html += cell("td", column, section.textAt(row, column));
    }
    html += "</tr>\n</table>\n";
    if (section.leadingRows >= section.rows.size())
        return html;
    return fmt::format("<details><summary>All {} rows</summary>\n{}</details>\n", section.rows.size(), html);
}

} // namespace

std::string reportAsHtml(const Report& report)
{
    std::string html = fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n", pageHead, markupText(report.title));
    for (const std::string& conclusion : report.conclusions)
        html += "<p>" + markupText(conclusion) + "</p>\n";
    for (const ReportSection& section : report.sections) {
        html += "<h2>" + markupText(section.heading) + "</h2>\n";
        for (const LabChart& chart : section.charts)
            html += fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", markupText(chart.title),
                                chartAsSvg(chart));
        if (!section.rows.empty())
            html += tableAsHtml(section);
    }
    return html + "</html>\n";
}

} // namespace assay
