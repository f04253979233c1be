#pragma once

#include "check/checked_project.h"

#include <stop_token>

namespace assay {

/// What to plot. `y` and `x` are each a column or a formula over a row's fields. An `x` that is a word and no column is
/// a variable, such as `tier`, and an empty one is the order of the rows.
struct CurveRequest {
    std::string table;
    std::string y;
    std::string x;
    int from = 0; ///< Of the variable.
    int to = 10;
    std::string idPart; ///< Only rows whose id holds this.
    /// Columns that the project does not hold, by name: each gives a row's number by its id.
    std::map<std::string, std::function<std::optional<double>(std::string_view)>> moreColumns;
};

struct CurvePoint {
    double x = 0;
    double y = 0;
    std::string rowId;

    bool operator==(const CurvePoint&) const = default;
};

struct Curve {
    std::string name;
    JsonPath field; ///< The cell behind its points, from their rows.
    std::vector<CurvePoint> points;
    std::vector<CurvePoint> saved; ///< Where it differs: over a variable the whole curve, else the rows that moved.
};

struct Curves {
    enum class Over : std::uint8_t { Variable, Column, Rows };

    Over over = Over::Rows;
    std::vector<Curve> curves; ///< Over a variable one for each formula, else one in all.
    std::size_t curvesLeftOut = 0;
    std::string firstFailure; ///< Why a row, or everything, could not be plotted.
};

/// `saved` is the project as it was before the unsaved edits, or null.
Curves plotCurves(const CheckedProject& project, const CheckedProject* saved, const CurveRequest& request,
                  const std::stop_token& stop = {});

/// The columns that hold numbers or formulas, computed ones included.
std::vector<std::string> plottableColumns(const CheckedProject& project, TableIndex table);

/// The first that holds formulas, else the first that can be plotted; empty if there is none.
std::string likeliestColumn(const CheckedProject& project, TableIndex table);

/// The natural plot of a column: a formula over its variable, and a number over the table's tier or level if it has
/// one.
CurveRequest requestFor(const CheckedProject& project, TableIndex table, const std::string& column);

} // namespace assay
