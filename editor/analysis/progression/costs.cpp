#include "analysis/progression/costs.h"

#include <algorithm>
#include <cmath>

namespace assay::progression {
namespace {

/// Round a cycle that gives some of its inputs back, a cost falls towards its limit for ever.
constexpr double leastSaving = 1e-4;
constexpr int mostSavings = 200;

bool isCheaper(const Cost& one, const Cost& other)
{
    return one.raw < other.raw * (1 - leastSaving) ||
           (one.raw <= other.raw && one.time < other.time * (1 - leastSaving));
}

class CostFinder {
public:
    CostFinder(const Graph& graph, const Reach& reach, std::span<const WayId> loopClosers, std::stop_token stop)
        : m_graph(graph), m_reach(reach), m_stop(std::move(stop)), m_costs(graph.items.size()),
          m_savings(graph.items.size()), m_closesLoop(graph.ways.size()), m_isQueued(graph.ways.size())
    {
        for (const WayId way : loopClosers)
            m_closesLoop[way] = true;
    }

    std::vector<std::optional<Cost>> find() &&
    {
        for (WayId way = 0; way < m_graph.ways.size(); ++way)
            enqueue(way);
        settle();
        // What the player is only given counts as raw, now that nothing has turned out to make it.
        for (WayId way = 0; way < m_graph.ways.size(); ++way) {
            for (const Portion& gift : m_graph.ways[way].outputs) {
                const bool isThing = m_graph.ways[way].kind == Way::Start || m_graph.items[gift.item].value;
                if (!isWork(way) && isThing && m_reach.runsOf(way) > 0 && !m_costs[gift.item])
                    offer(gift.item, {rawCostOf(gift.item), 0, way});
            }
        }
        settle();
        return std::move(m_costs);
    }

private:
    [[nodiscard]] bool isWork(WayId way) const { return m_graph.ways[way].kind <= Way::Source; }
    [[nodiscard]] double rawCostOf(ItemId item) const
    {
        return m_graph.hasValues ? std::max(0.0, m_graph.items[item].value.value_or(0)) : 1;
    }

    void enqueue(WayId way)
    {
        if (isWork(way) && m_reach.runsOf(way) > 0 && !m_isQueued[way]) {
            m_isQueued[way] = true;
            m_queue.push(way);
        }
    }

    /// Of one run.
    [[nodiscard]] std::optional<Cost> costOf(WayId id) const
    {
        Cost total{0, m_graph.ways[id].time, id, m_closesLoop[id]};
        for (const Need& need : m_graph.ways[id].needs) {
            if (!need.isUsedUp)
                continue;
            std::optional<Cost> least;
            for (const Portion& option : need.options) {
                if (const auto& each = m_costs[option.item]) {
                    const Cost all{each->raw * option.amount, each->time * option.amount, id, each->restsOnLoop};
                    least = least && !isCheaper(all, *least) ? *least : all;
                }
            }
            if (!least)
                return std::nullopt;
            total.raw += least->raw;
            total.time += least->time;
            total.restsOnLoop = total.restsOnLoop || least->restsOnLoop;
        }
        return total;
    }

    void offer(ItemId item, const Cost& cost)
    {
        std::optional<Cost>& known = m_costs[item];
        if (!std::isfinite(cost.raw + cost.time) ||
            (known && (m_closesLoop[cost.way] || (cost.restsOnLoop && !known->restsOnLoop) ||
                       !isCheaper(cost, *known) || ++m_savings[item] > mostSavings)))
            return;
        known = cost;
        for (const Item::Use use : m_graph.items[item].uses) {
            if (m_graph.ways[use.way].needs[use.need].isUsedUp)
                enqueue(use.way);
        }
    }

    void settle()
    {
        for (; !m_queue.empty() && !m_stop.stop_requested(); m_queue.pop()) {
            const WayId id = m_queue.front();
            m_isQueued[id] = false;
            const auto run = costOf(id);
            if (!run)
                continue;
            const Way& way = m_graph.ways[id];
            for (const Portion& output : way.outputs) {
                const double raw = way.kind == Way::Source ? rawCostOf(output.item) : run->raw / output.amount;
                offer(output.item, {raw, run->time / output.amount, id, run->restsOnLoop});
            }
        }
    }

    const Graph& m_graph;
    const Reach& m_reach;
    std::stop_token m_stop;
    std::vector<std::optional<Cost>> m_costs;
    std::vector<int> m_savings;
    std::vector<bool> m_closesLoop;
    std::vector<bool> m_isQueued;
    std::queue<WayId> m_queue;
};

} // namespace

std::vector<std::optional<Cost>> cheapestCosts(const Graph& graph, const Reach& reach,
                                               std::span<const WayId> loopClosers, const std::stop_token& stop)
{
    return CostFinder(graph, reach, loopClosers, stop).find();
}

} // namespace assay::progression
