#include "analysis/progression/reach.h"

#include <algorithm>
#include <cmath>

namespace assay::progression {
namespace {

/// A limited stock that keeps rising is going round a cycle, and is then taken to have no limit.
constexpr int mostRises = 12;

} // namespace

Reach::Reach(const Graph& graph, bool heedsGates) : m_graph(&graph), m_items(graph.items.size())
{
    for (const Way& way : graph.ways) {
        WayState state{.firstNeed = m_needs.size()};
        for (const Need& need : way.needs) {
            m_needs.push_back(need.isUsedUp || heedsGates ? Unmet : Waived);
            state.unmetNeeds += m_needs.back() == Unmet ? 1 : 0;
        }
        m_ways.push_back(state);
        enqueue(static_cast<WayId>(m_ways.size() - 1), 0);
    }
    settle();
}

void Reach::grant(ItemId item)
{
    addStock(item, endless, 0);
    settle();
}

void Reach::waive(Item::Use use)
{
    meet(use, Waived, 0);
    settle();
}

double Reach::timesMet(Item::Use use) const
{
    if (m_needs[indexOf(use)] == Waived)
        return endless;
    const Need& need = m_graph->ways[use.way].needs[use.need];
    double times = 0;
    for (const Portion& option : need.options) {
        const double stock = stockOf(option.item);
        if (stock == endless || (stock > 0 && !need.isUsedUp))
            return endless;
        times += std::floor(stock / option.amount + 1e-9);
    }
    return times;
}

bool Reach::holdsBack(Item::Use use) const
{
    return !isMet(use) || (runsOf(use.way) < m_graph->ways[use.way].mostRuns && timesMet(use) < endless);
}

void Reach::meet(Item::Use use, NeedState state, int step)
{
    if (!isMet(use))
        --m_ways[use.way].unmetNeeds;
    m_needs[indexOf(use)] = std::max(m_needs[indexOf(use)], state);
    enqueue(use.way, step);
}

void Reach::enqueue(WayId way, int step)
{
    WayState& state = m_ways[way];
    if (state.unmetNeeds == 0 && state.runs < m_graph->ways[way].mostRuns && !std::exchange(state.isQueued, true))
        m_pending.emplace(step + (m_graph->ways[way].kind == Way::Recipe ? 1 : 0), way);
}

void Reach::addStock(ItemId item, double amount, int step)
{
    ItemState& state = m_items[item];
    if (state.stock == endless)
        return;
    if (state.stock == 0) {
        state.step = step;
        m_reachedCount += m_graph->items[item].row ? 1 : 0;
    }
    state.stock = ++state.rises > mostRises ? endless : state.stock + amount;
    for (const Item::Use use : m_graph->items[item].uses) {
        if (state.stock == endless || timesMet(use) > 0)
            meet(use, Met, step);
    }
}

void Reach::settle()
{
    while (!m_pending.empty()) {
        const auto [step, id] = m_pending.top();
        m_pending.pop();
        m_ways[id].isQueued = false;
        const Way& way = m_graph->ways[id];
        double runs = way.mostRuns;
        for (std::uint32_t need = 0; need < way.needs.size(); ++need)
            runs = std::min(runs, timesMet({id, need}));
        if (runs <= m_ways[id].runs)
            continue;
        const double more = runs - std::exchange(m_ways[id].runs, runs);
        for (const Portion& output : way.outputs)
            addStock(output.item, way.isExact ? more * output.amount : endless, step);
    }
}

} // namespace assay::progression
