#pragma once

// A result of the lab as tables and charts, and its forms as text.

#include "analysis/lab/charts.h"

namespace assay {

/// Only the column named `intervalColumn` holds Intervals. CSV and JSON give it as "low" and "high".
using ReportCell = std::variant<std::monostate, std::string, double, Interval>;
constexpr const char* intervalColumn = "95% interval";

struct ReportSection {
    std::string heading;
    std::vector<std::string> columns;
    std::vector<std::vector<ReportCell>> rows;
    std::size_t leadingRows = std::numeric_limits<std::size_t>::max(); ///< Brief text shows only these.
    std::vector<LabChart> charts;
    std::size_t exactColumns = 0; ///< The first so many hold settings, which are not to be rounded.

    [[nodiscard]] std::string textAt(std::size_t row, std::size_t column) const;
};

struct Report {
    std::string title;
    std::vector<ReportSection> sections;
    std::vector<std::string> conclusions;
};

/// To about three digits, or "never".
std::string shortNumber(double value);

std::string reportAsText(const Report& report, bool isBrief);
/// One sheet, with the sections' headings in its first column.
std::string reportAsCsv(const Report& report);
/// The members "title", "rows" and "conclusions" of a JSON object, without its braces. `never` is null.
std::string reportAsJsonMembers(const Report& report);
/// One page that needs no other file, no script and no network.
std::string reportAsHtml(const Report& report);

/// A row for each run, and a column for each metric.
std::string runsAsCsv(const Batch& batch);

/// A number with every digit, or null.
std::string jsonNumber(double value);

} // namespace assay
