#include "analysis/progression/neighbourhood.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::progression {
namespace {

constexpr std::size_t mostMakers = 3;
constexpr std::size_t mostUsers = 8;
constexpr std::size_t mostOptions = 3;
constexpr std::size_t mostPortions = 24;
constexpr std::size_t mostNodesEachWay = 60;

void linkUp(const Graph& graph, Neighbourhood& part)
{
    using Link = Neighbourhood::Link;
    for (const WayId way : part.ways) {
        for (const Need& need : graph.ways[way].needs) {
            for (const Portion& option : need.options)
                part.links.push_back({option.item, way, need.isUsedUp ? Link::Input : Link::Gate, option.amount,
                                      need.options.size() > 1});
        }
        for (const Portion& output : graph.ways[way].outputs)
            part.links.push_back({output.item, way, Link::Output, output.amount});
    }
}

class Explorer {
public:
    Explorer(const Progression& progression, const Surroundings& wanted)
        : m_progression(progression), m_graph(progression.graph), m_wanted(wanted), m_part{.items = {wanted.centre}}
    {
    }

    Neighbourhood explore() &&
    {
        spread(m_wanted.stepsBefore, &Explorer::addMakers);
        spread(m_wanted.stepsAfter, &Explorer::addUsers);
        linkUp(m_graph, m_part);
        // Other links between these nodes, as from a machine to all that it makes, would bury the ones asked for.
        std::erase_if(m_part.links, [this](const Neighbourhood::Link& link) {
            return !(link.kind == Neighbourhood::Link::Output ? m_outputs : m_needs).contains({link.item, link.way});
        });
        return std::move(m_part);
    }

private:
    [[nodiscard]] std::size_t nodeCount() const { return m_part.items.size() + m_part.ways.size(); }

    void spread(int steps, void (Explorer::*widen)(ItemId))
    {
        m_nodeLimit = nodeCount() + mostNodesEachWay;
        m_next = {m_wanted.centre};
        m_followed = {m_wanted.centre};
        for (int step = 0; step < steps; ++step) {
            for (const ItemId item : std::exchange(m_next, {}))
                (this->*widen)(item);
        }
    }

    void addItem(ItemId item, bool isFollowed)
    {
        m_part.items.insert(item);
        if (isFollowed && m_followed.insert(item).second)
            m_next.push_back(item);
    }

    /// Adds as many as there is room for, and calls `addEnds` with each.
    template <typename AddEnds>
    void addWays(ItemId item, const std::vector<WayId>& ways, std::size_t most, std::map<ItemId, std::size_t>& leftOut,
                 const AddEnds& addEnds)
    {
        const auto widening = m_wanted.widenings.find(item);
        const std::size_t asked = widening == m_wanted.widenings.end() ? 0 : most + mostUsers * widening->second;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            if (index < asked || (index < most && nodeCount() < m_nodeLimit)) {
                m_part.ways.insert(ways[index]);
                addEnds(ways[index], m_graph.ways[ways[index]]);
            } else if (!m_part.ways.contains(ways[index])) {
                ++leftOut[item];
            }
        }
    }

    void addMakers(ItemId item)
    {
        std::vector<WayId> makers = m_graph.items[item].makers;
        if (const auto& cost = m_progression.costs[item])
            std::ranges::stable_partition(makers, [&](WayId way) { return way == cost->way; });
        addWays(item, makers, mostMakers, m_part.makersLeftOut, [&](WayId id, const Way& way) {
            m_outputs.emplace(item, id);
            for (const Need& need : std::span(way.needs).first(std::min(way.needs.size(), mostPortions))) {
                const std::size_t shown = std::min(need.options.size(), need.isUsedUp ? mostOptions : 1);
                for (const Portion& option : std::span(need.options).first(shown)) {
                    m_needs.emplace(option.item, id);
                    addItem(option.item, need.isUsedUp || !m_progression.steps[option.item]);
                }
            }
        });
    }

    void addUsers(ItemId item)
    {
        std::vector<WayId> users;
        std::ranges::transform(m_graph.items[item].uses, std::back_inserter(users), &Item::Use::way);
        users.erase(std::unique(users.begin(), users.end()), users.end());
        addWays(item, users, mostUsers, m_part.usersLeftOut, [&](WayId id, const Way& way) {
            m_needs.emplace(item, id);
            for (const Portion& output : std::span(way.outputs).first(std::min(way.outputs.size(), mostPortions))) {
                m_outputs.emplace(output.item, id);
                addItem(output.item, true);
            }
        });
    }

    const Progression& m_progression;
    const Graph& m_graph;
    const Surroundings& m_wanted;
    Neighbourhood m_part;
    std::set<std::pair<ItemId, WayId>> m_needs;
    std::set<std::pair<ItemId, WayId>> m_outputs;
    std::vector<ItemId> m_next;
    std::set<ItemId> m_followed;
    std::size_t m_nodeLimit = 0;
};

/// Graphviz reads backslashes and character entities even inside quotes.
std::string dotString(std::string_view text)
{
    std::string escaped = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            escaped += {'\\', letter};
        else if (letter == '&')
            escaped += "&amp;";
        else
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return escaped + '"';
}

} // namespace

Neighbourhood neighbourhoodOf(const Progression& progression, const Surroundings& wanted)
{
    return Explorer(progression, wanted).explore();
}

Neighbourhood wholeOf(const Graph& graph)
{
    Neighbourhood whole;
    for (ItemId item = 0; item < graph.items.size(); ++item) {
        if (!graph.items[item].makers.empty() || !graph.items[item].uses.empty())
            whole.items.insert(item);
    }
    for (WayId way = 0; way < graph.ways.size(); ++way)
        whole.ways.insert(way);
    linkUp(graph, whole);
    return whole;
}

std::string toDot(const Progression& progression, const Neighbourhood& part)
{
    std::string dot = "digraph progression {\n  rankdir=LR;\n";
    for (const ItemId item : part.items) {
        dot += fmt::format("  i{} [label={}{}];\n", item, dotString(progression.graph.items[item].name),
                           progression.steps[item] ? "" : ", color=red");
    }
    for (const WayId way : part.ways) {
        dot += fmt::format("  w{} [label={}, shape=box{}];\n", way, dotString(progression.graph.ways[way].name),
                           progression.isPossible[way] ? "" : ", color=red");
    }
    for (const Neighbourhood::Link& link : part.links) {
        const char* choice = link.isOneOfSeveral ? "or " : "";
        if (link.kind == Neighbourhood::Link::Output)
            dot += fmt::format("  w{} -> i{} [label=\"{:g}\"];\n", link.way, link.item, link.amount);
        else if (link.kind == Neighbourhood::Link::Input)
            dot += fmt::format("  i{} -> w{} [label=\"{}{:g}\"];\n", link.item, link.way, choice, link.amount);
        else
            dot += fmt::format("  i{} -> w{} [label=\"{}\", style=dashed];\n", link.item, link.way, choice);
    }
    return dot + "}\n";
}

} // namespace assay::progression
