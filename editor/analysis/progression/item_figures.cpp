#include "analysis/progression/item_figures.h"

namespace assay::progression {

std::optional<double> figureOf(const Progression& result, Figure figure, std::string_view table, std::string_view id)
{
    const auto item = result.graph.findItem(table, id);
    if (!item)
        return std::nullopt;
    if (figure == Figure::FirstStep)
        return result.steps[*item];
    const std::optional<Cost>& cost = result.costs[*item];
    return cost ? std::optional(figure == Figure::RawCost ? cost->raw : cost->time) : std::nullopt;
}

} // namespace assay::progression
