#include "analysis/progression/locks.h"

#include "analysis/progression/components.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace assay::progression {
namespace {

/// Each round sees the causes that the last one's hid. Any beyond show up once these are mended.
constexpr int mostRounds = 40;
/// Trying a repair copies the whole state. This many items and ways are copied in all, and then none is tried.
constexpr std::size_t trialBudget = 5'000'000;
constexpr std::size_t mostLinksNamed = 6;

/// Items that wait only for each other, or one that waits for nothing. In rising order.
using Knot = std::vector<ItemId>;

enum class Makers : std::uint8_t { First, All };

const Need& needAt(const Graph& graph, Item::Use use)
{
    return graph.ways[use.way].needs[use.need];
}

template <typename Visit>
void forEachNeedOfMakers(const Graph& graph, ItemId item, const Visit& visit, Makers which = Makers::All)
{
    const std::span<const WayId> makers = graph.items[item].makers;
    for (const WayId way : which == Makers::First && !makers.empty() ? makers.first(1) : makers) {
        for (std::uint32_t need = 0; need < graph.ways[way].needs.size(); ++need)
            visit(Item::Use{way, need});
    }
}

/// From each item that something lacks to those which it waits for, and so on. Other items have no entry.
std::map<ItemId, std::vector<ItemId>> waitsOf(const Graph& graph, const Reach& reach)
{
    std::vector<ItemId> pending;
    for (ItemId item = 0; item < graph.items.size(); ++item) {
        if (!std::ranges::all_of(graph.items[item].uses, [&](Item::Use use) { return reach.isMet(use); }))
            pending.push_back(item);
    }
    std::map<ItemId, std::vector<ItemId>> waits;
    while (!pending.empty()) {
        const auto [entry, isNew] = waits.try_emplace(pending.back());
        pending.pop_back();
        if (!isNew)
            continue;
        forEachNeedOfMakers(graph, entry->first, [&, &awaited = entry->second](Item::Use use) {
            if (reach.holdsBack(use))
                std::ranges::transform(needAt(graph, use).options, std::back_inserter(awaited), &Portion::item);
        });
        pending.insert(pending.end(), entry->second.begin(), entry->second.end());
    }
    return waits;
}

std::vector<Knot> knotsOf(const Graph& graph, const Reach& reach)
{
    const auto waits = waitsOf(graph, reach);
    if (waits.empty())
        return {};
    Edges edges(graph.items.size());
    for (const auto& [item, awaited] : waits)
        edges[item] = awaited;
    const std::vector<std::uint32_t> component = componentsOf(edges);
    std::map<std::uint32_t, Knot> members;
    for (const auto& [item, awaited] : waits)
        members[component[item]].push_back(item);
    for (const auto& [item, awaited] : waits) {
        if (std::ranges::any_of(awaited, [&, own = component[item]](ItemId other) { return component[other] != own; }))
            members.erase(component[item]);
    }
    std::vector<Knot> knots;
    knots.reserve(members.size());
    for (auto& [number, knot] : members)
        knots.push_back(std::move(knot));
    std::ranges::sort(knots);
    return knots;
}

/// Calls `untie` for each root cause, which must grant at least one of its items.
template <typename Untie>
void forEachKnot(const Graph& graph, const Reach& reach, const Untie& untie)
{
    const auto isMissed = [&](ItemId item) {
        return std::ranges::any_of(graph.items[item].uses, [&](Item::Use use) { return reach.holdsBack(use); });
    };
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<Knot> knots = knotsOf(graph, reach);
        if (knots.empty())
            return;
        for (const Knot& knot : knots) {
            // An earlier one may have been an alternative to it.
            if (std::ranges::any_of(knot, isMissed))
                untie(knot);
        }
    }
}

class LockFinder {
public:
    LockFinder(const Graph& graph, const Reach& reach) : m_graph(graph), m_truth(reach), m_reach(reach) {}

    Diagnostics find() &&
    {
        forEachKnot(m_graph, m_reach, [this](const Knot& knot) { explain(knot); });
        for (std::size_t index = 0; index < m_knots.size(); ++index) {
            if (index == m_lastBeforeGoal || isAloneFatal(index)) {
                m_findings[index].severity = Severity::Error;
                m_findings[index].message.insert(0, "the game cannot be won: ");
            }
        }
        return std::move(m_findings);
    }

private:
    [[nodiscard]] bool lacksGoal(const Reach& reach) const { return m_graph.goal && reach.stockOf(*m_graph.goal) == 0; }

    bool affordsTrial()
    {
        m_spent += m_graph.items.size() + m_graph.ways.size();
        return m_spent < trialBudget;
    }

    bool isAloneFatal(std::size_t index)
    {
        if (!lacksGoal(m_truth) || !affordsTrial())
            return false;
        Reach trial = m_truth;
        for (const Knot& other : m_knots) {
            if (&other != &m_knots[index])
                std::ranges::for_each(other, [&](ItemId item) { trial.grant(item); });
        }
        return lacksGoal(trial);
    }

    void explain(const Knot& knot)
    {
        const std::vector<Suspect> suspects = suspectsIn(knot);
        Diagnostic finding = suspects.empty() ? shortageOf(knot.front()) : circleFrom(likeliestOf(suspects));

        const std::size_t reachedBefore = m_reach.reachedCount();
        const bool lackedGoal = lacksGoal(m_reach);
        for (const ItemId item : knot)
            m_reach.grant(item);
        if (const std::size_t locked = m_reach.reachedCount() - reachedBefore; locked > 1)
            finding.message += fmt::format("; this locks {}", counted(locked, "item"));
        if (lackedGoal && !lacksGoal(m_reach))
            m_lastBeforeGoal = m_knots.size();
        m_knots.push_back(knot);
        m_findings.push_back(std::move(finding));
    }

    /// The nearest need that goes unmet for want of more of the item, which may be for something made of it.
    [[nodiscard]] std::optional<std::pair<ItemId, Item::Use>> shortfallFrom(ItemId first) const
    {
        std::vector<ItemId> queue{first};
        std::set<ItemId> seen{first};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Item::Use use : m_graph.items[queue[next]].uses) {
                if (!m_reach.isMet(use))
                    return std::pair(queue[next], use);
                for (const Portion& output : m_graph.ways[use.way].outputs) {
                    if (m_reach.holdsBack(use) && seen.insert(output.item).second)
                        queue.push_back(output.item);
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] const Portion& portionOf(ItemId item, Item::Use use) const
    {
        return *std::ranges::find(needAt(m_graph, use).options, item, &Portion::item);
    }

    [[nodiscard]] Diagnostic shortageOf(ItemId id) const
    {
        const Item& item = m_graph.items[id];
        std::vector<Item::Use> uses;
        std::ranges::copy_if(item.uses, std::back_inserter(uses),
                             [&](Item::Use use) { return m_reach.holdsBack(use); });
        const auto [lacking, use] = shortfallFrom(id).value_or(std::pair(id, uses.front()));
        const std::string wanter = quote(m_graph.ways[use.way].name);
        std::string message;
        if (const double stock = m_reach.stockOf(id); stock > 0) {
            message =
                fmt::format("only {:g} of {} can ever be had, too few for the {:g} {} that {} needs", stock,
                            m_graph.mention(id), portionOf(lacking, use).amount, m_graph.mention(lacking), wanter);
        } else {
            message = fmt::format("nothing gives {}, which is needed for {}{}", m_graph.mention(id), wanter,
                                  uses.size() > 1 ? fmt::format(" and {} more", uses.size() - 1) : "");
        }
        Origin cell{.address = item.switchedOffAt};
        // Where several cells agree in asking for it, they are not the ones that are wrong.
        if (cell.address.empty())
            cell = (uses.size() == 1 && lacking == id) || !item.row ? portionOf(lacking, use).origin
                                                                    : m_graph.originOf(id);
        return m_graph.findingAt(cell, Code::Unreachable, std::move(message));
    }

    /// A need that keeps an item of a knot from being made.
    struct Suspect {
        ItemId made;
        Item::Use use;
    };

    /// Those of the ways that lack the least.
    [[nodiscard]] std::vector<Suspect> suspectsIn(const Knot& knot) const
    {
        std::vector<Suspect> suspects;
        for (const ItemId item : knot) {
            forEachNeedOfMakers(m_graph, item, [&](Item::Use use) {
                if (m_reach.holdsBack(use))
                    suspects.push_back({item, use});
            });
        }
        const auto lack = [&](const Suspect& one) {
            // That a milestone follows from an item is its meaning, and no choice of a designer's.
            const bool isDefinition = m_graph.ways[one.use.way].kind == Way::Unlock && !m_graph.items[one.made].row;
            return m_reach.isMet(one.use) || isDefinition ? std::numeric_limits<std::uint32_t>::max()
                                                          : m_reach.unmetNeedsOf(one.use.way);
        };
        if (!suspects.empty()) {
            const std::uint32_t least = lack(std::ranges::min(suspects, {}, lack));
            std::erase_if(suspects, [&](const Suspect& one) { return lack(one) > least; });
        }
        return suspects;
    }

    /// Any link of a circle could be the wrong one. This takes the one whose removal opens the most. Ties go to a
    /// circle of each item's first way, since later ones, such as a pick of the ore that it digs, are often circles by
    /// design; then to a need for a milestone, which is a number and so easily mistyped; then to what opens things
    /// soonest.
    Suspect likeliestOf(const std::vector<Suspect>& suspects)
    {
        Suspect likeliest = suspects.front();
        std::tuple<std::size_t, bool, bool, std::int64_t> best;
        for (const Suspect& suspect : suspects) {
            if (!affordsTrial())
                break;
            Reach trial = m_reach;
            trial.waive(suspect.use);
            std::size_t opened = 0;
            std::int64_t steps = 0;
            for (ItemId item = 0; item < m_graph.items.size(); ++item) {
                if (trial.stockOf(item) > m_reach.stockOf(item)) {
                    ++opened;
                    steps += trial.stepOf(item);
                }
            }
            const ItemId wanted = needAt(m_graph, suspect.use).options.front().item;
            const bool isOnMainLine =
                suspect.use.way == m_graph.items[suspect.made].makers.front() &&
                (wanted == suspect.made || !chainBetween(wanted, suspect.made, Makers::First).empty());
            if (const std::tuple score(opened, isOnMainLine, !m_graph.items[wanted].row, -steps); score > best) {
                best = score;
                likeliest = suspect;
            }
        }
        return likeliest;
    }

    /// The shortest chain of needs by which one item waits for another.
    [[nodiscard]] std::vector<const Portion*> chainBetween(ItemId first, ItemId last, Makers which) const
    {
        struct Link {
            ItemId waiting;
            const Portion* awaited;
        };
        std::map<ItemId, Link> linkTo{{first, {}}};
        std::vector<ItemId> queue{first};
        for (std::size_t next = 0; next < queue.size() && !linkTo.contains(last); ++next) {
            const ItemId item = queue[next];
            forEachNeedOfMakers(
                m_graph, item,
                [&](Item::Use use) {
                    if (!m_reach.holdsBack(use))
                        return;
                    for (const Portion& option : needAt(m_graph, use).options) {
                        if (linkTo.emplace(option.item, Link{item, &option}).second)
                            queue.push_back(option.item);
                    }
                },
                which);
        }
        std::vector<const Portion*> chain;
        for (ItemId item = last; item != first && linkTo.contains(item); item = linkTo[item].waiting)
            chain.push_back(linkTo[item].awaited);
        std::ranges::reverse(chain);
        return chain;
    }

    [[nodiscard]] Diagnostic circleFrom(const Suspect& suspect) const
    {
        const Portion& wanted = needAt(m_graph, suspect.use).options.front();
        std::vector<const Portion*> chain = chainBetween(wanted.item, suspect.made, Makers::First);
        if (chain.empty())
            chain = chainBetween(wanted.item, suspect.made, Makers::All);
        std::string message = m_graph.mention(suspect.made) + " needs " + m_graph.mention(wanted.item);
        for (const Portion* link : std::span(chain).first(std::min(chain.size(), mostLinksNamed)))
            message +=
                fmt::format(", which needs {} ({})", m_graph.mention(link->item), m_graph.addressOf(link->origin));
        if (chain.size() > mostLinksNamed)
            message += ", and so on back to " + m_graph.mention(suspect.made);
        return m_graph.findingAt(wanted.origin, Code::Unreachable, std::move(message));
    }

    const Graph& m_graph;
    const Reach& m_truth;
    Reach m_reach; ///< With each cause so far mended.
    std::vector<Knot> m_knots;
    Diagnostics m_findings; ///< One for each knot.
    std::optional<std::size_t> m_lastBeforeGoal;
    std::size_t m_spent = 0;
};

} // namespace

Diagnostics findLocks(const Graph& graph, const Reach& reach)
{
    return LockFinder(graph, reach).find();
}

std::vector<ItemId> presumedRaw(const Graph& graph)
{
    Reach reach(graph, false);
    std::vector<ItemId> raw;
    const auto take = [&](ItemId item) {
        raw.push_back(item);
        reach.grant(item);
    };
    for (ItemId item = 0; item < graph.items.size(); ++item) {
        if (graph.items[item].makers.empty() && !graph.items[item].uses.empty())
            take(item);
    }
    // Of an ingot and its block, which make each other, it is the ingot that recipes ask for.
    forEachKnot(graph, reach, [&](const Knot& knot) {
        take(std::ranges::max(knot, {}, [&](ItemId item) { return graph.items[item].uses.size(); }));
    });
    return raw;
}

} // namespace assay::progression
