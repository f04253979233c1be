#pragma once

#include "analysis/progression/graph.h"

#include <queue>

namespace assay::progression {

/// What a player can come to have. It errs only towards the possible: what is given just once is counted, but each
/// use of it is allowed the whole of it.
class Reach {
public:
    /// The graph is linked, and must outlive this. Without `heedsGates` every gate is open.
    explicit Reach(const Graph& graph, bool heedsGates = true);

    /// Supposes that the item can be had without end.
    void grant(ItemId item);
    /// Supposes that the way does not have this need.
    void waive(Item::Use use);

    /// The most that can be had.
    [[nodiscard]] double stockOf(ItemId item) const { return m_items[item].stock; }
    /// The fewest recipes in a row that lead to it. Meaningless while there is no stock.
    [[nodiscard]] int stepOf(ItemId item) const { return m_items[item].step; }
    [[nodiscard]] double runsOf(WayId way) const { return m_ways[way].runs; }
    [[nodiscard]] std::uint32_t unmetNeedsOf(WayId way) const { return m_ways[way].unmetNeeds; }
    [[nodiscard]] bool isMet(Item::Use use) const { return m_needs[indexOf(use)] != Unmet; }
    /// Whether the need is unmet, or is what keeps its way from running more often.
    [[nodiscard]] bool holdsBack(Item::Use use) const;
    /// How many rows have a stock.
    [[nodiscard]] std::size_t reachedCount() const { return m_reachedCount; }

private:
    enum NeedState : std::uint8_t { Unmet, Met, Waived };

    struct ItemState {
        double stock = 0;
        int step = 0;
        int rises = 0;
    };
    struct WayState {
        std::size_t firstNeed = 0;
        std::uint32_t unmetNeeds = 0;
        double runs = 0;
        bool isQueued = false;
    };

    [[nodiscard]] std::size_t indexOf(Item::Use use) const { return m_ways[use.way].firstNeed + use.need; }
    /// How often the stocks would pay for it.
    [[nodiscard]] double timesMet(Item::Use use) const;
    void meet(Item::Use use, NeedState state, int step);
    void enqueue(WayId way, int step);
    void addStock(ItemId item, double amount, int step);
    void settle();

    const Graph* m_graph;
    std::vector<ItemState> m_items;
    std::vector<WayState> m_ways;
    std::vector<NeedState> m_needs;
    std::size_t m_reachedCount = 0;
    using Pending = std::pair<int, WayId>;
    std::priority_queue<Pending, std::vector<Pending>, std::greater<>> m_pending;
};

} // namespace assay::progression
