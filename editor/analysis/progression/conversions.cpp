#include "analysis/progression/conversions.h"

#include "analysis/progression/components.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <cmath>

namespace assay::progression {
namespace {

/// Beyond these a solver's sums mean nothing.
bool isTractable(const Portion& portion)
{
    return portion.amount > 1e-9 && portion.amount < 1e12;
}

bool canLoop(const Way& way)
{
    const auto areTractable = [](const Need& need) { return std::ranges::all_of(need.options, isTractable); };
    // A trade whose price has come to nothing is no source that anyone meant.
    const bool exchanges = way.kind == Way::Recipe || !way.priceCell.empty();
    return exchanges && way.isExact && way.mostRuns == endless && std::ranges::all_of(way.needs, areTractable) &&
           std::ranges::all_of(way.outputs, isTractable);
}

/// Conversions and stocks as one graph, conversions first, whose edges follow the flow of goods.
Edges flowsOf(const ConversionSet& conversions)
{
    Edges edges(conversions.size());
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> nodeOfStock;
    for (std::uint32_t index = 0; index < conversions.size(); ++index) {
        for (const auto& [stock, amount] : conversions[index]->changes) {
            const auto [entry, isNew] = nodeOfStock.try_emplace(stock, static_cast<std::uint32_t>(edges.size()));
            if (isNew)
                edges.emplace_back();
            amount > 0 ? edges[index].push_back(entry->second) : edges[entry->second].push_back(index);
        }
    }
    return edges;
}

/// Drops each conversion that takes what none of the rest makes.
void dropStarved(ConversionSet& conversions)
{
    const Edges edges = flowsOf(conversions);
    std::vector<int> makerCount(edges.size());
    for (std::size_t index = 0; index < conversions.size(); ++index) {
        for (const std::uint32_t stock : edges[index])
            ++makerCount[stock];
    }
    std::vector<std::size_t> empty;
    for (std::size_t stock = conversions.size(); stock < edges.size(); ++stock) {
        if (makerCount[stock] == 0)
            empty.push_back(stock);
    }
    for (std::size_t next = 0; next < empty.size(); ++next) {
        for (const std::uint32_t user : edges[empty[next]]) {
            if (!std::exchange(conversions[user], nullptr))
                continue;
            std::ranges::copy_if(edges[user], std::back_inserter(empty),
                                 [&](std::uint32_t stock) { return --makerCount[stock] == 0; });
        }
    }
    std::erase(conversions, nullptr);
}

} // namespace

std::vector<Conversion> conversionsOf(const Graph& graph)
{
    std::vector<Conversion> conversions;
    auto nextStock = static_cast<std::uint32_t>(graph.items.size());
    for (WayId id = 0; id < graph.ways.size(); ++id) {
        const Way& way = graph.ways[id];
        if (!canLoop(way))
            continue;
        std::map<std::uint32_t, double> net;
        for (const Need& need : way.needs) {
            if (need.isUsedUp && need.options.size() == 1) {
                net[need.options.front().item] -= need.options.front().amount;
            } else if (need.isUsedUp) {
                for (const Portion& option : need.options)
                    conversions.push_back({id, true, {{option.item, -option.amount}, {nextStock, 1}}});
                net[nextStock++] = -1;
            }
        }
        for (const Portion& output : way.outputs)
            net[output.item] += output.amount;
        Conversion& whole = conversions.emplace_back(Conversion{id});
        for (const auto& [stock, amount] : net) {
            if (std::abs(amount) > 1e-10)
                whole.changes.push_back({stock, amount});
        }
        if (whole.changes.empty())
            conversions.pop_back();
    }
    return conversions;
}

std::vector<ConversionSet> closedGroupsOf(ConversionSet conversions)
{
    std::vector<ConversionSet> closed;
    std::vector<ConversionSet> pending{std::move(conversions)};
    while (!pending.empty()) {
        ConversionSet set = std::move(pending.back());
        pending.pop_back();
        dropStarved(set);
        if (set.empty())
            continue;
        const std::vector<std::uint32_t> component = componentsOf(flowsOf(set));
        std::map<std::uint32_t, ConversionSet> parts;
        for (std::size_t index = 0; index < set.size(); ++index)
            parts[component[index]].push_back(set[index]);
        for (auto& [number, part] : parts)
            (parts.size() == 1 ? closed : pending).push_back(std::move(part));
    }
    std::ranges::sort(closed);
    return closed;
}

} // namespace assay::progression
