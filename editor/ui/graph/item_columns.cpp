#include "ui/graph/item_columns.h"

#include "analysis/progression/item_figures.h"
#include "ui/grid/grid_view.h"

#include <fmt/format.h>

#include <cmath>

namespace assay::ui {
namespace {

using progression::Figure;
using progression::ItemId;
using progression::Progression;

std::string roundedJson(double number)
{
    return number < 1e6 ? fmt::format("{:.6g}", number < 1 ? number : std::round(number * 100) / 100)
                        : fmt::format("{:.0f}", number);
}

std::vector<DerivedColumn> columnsFor(const std::string& table, const ProgressionPtr& result, bool withCosts)
{
    const auto column = [&](Figure figure, const QString& title, const QString& description) {
        const auto jsonAt = [=](const ShownProject& project, RowIndex row) -> Result<std::string> {
            const auto index = project.snapshot().findTable(table);
            const auto number =
                result && index ? figureOf(*result, figure, table, project.table(*index).id(row)) : std::nullopt;
            return number ? roundedJson(*number) : "null";
        };
        return DerivedColumn{std::string(progression::figureNames[static_cast<int>(figure)]), title, description,
                             jsonAt};
    };
    std::vector columns{
        column(Figure::FirstStep, GridView::tr("First step"),
               GridView::tr("The fewest recipes in a row that lead to it. Empty if it can never be had."))};
    if (!withCosts)
        return columns;
    columns.push_back(column(Figure::RawCost, GridView::tr("Raw cost"),
                             GridView::tr("The raw items that one takes by its cheapest way: their value or, if the "
                                          "project names none, their number.")));
    columns.push_back(column(Figure::TotalCraftTime, GridView::tr("Total craft time"),
                             GridView::tr("The time of every recipe on that way, for one.")));
    return columns;
}

bool hasCosts(const Progression& result, const std::string& table)
{
    const auto index = result.graph.snapshot().findTable(table);
    for (ItemId item = 0; item < result.graph.items.size(); ++item) {
        if (const auto& row = result.graph.items[item].row; row && row->table == index && result.costs[item])
            return true;
    }
    return false;
}

} // namespace

void addItemColumns(GridView& grid, ProgressionWatch& watch)
{
    auto update = [&grid, &watch, isShown = false, withCosts = false]() mutable {
        const std::string table = grid.grid().table().name();
        const ProgressionPtr& result = watch.latest();
        // While an error holds the analysis up, the columns stay and are empty, so that the grid does not jump.
        const bool wasShown = std::exchange(isShown, result ? result->graph.hasTable(table) : isShown);
        withCosts = withCosts || (isShown && result && hasCosts(*result, table));
        if (isShown || wasShown)
            grid.grid().setExtraColumns(isShown ? columnsFor(table, result, withCosts) : std::vector<DerivedColumn>());
    };
    update();
    QObject::connect(&watch, &ProgressionWatch::updated, &grid, update);
}

} // namespace assay::ui
