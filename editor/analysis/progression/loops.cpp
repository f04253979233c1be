#include "analysis/progression/loops.h"

#include "analysis/progression/gain_program.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace assay::progression {
namespace {

constexpr std::size_t mostLoops = 100;
constexpr std::chrono::seconds longestSearch(10);
/// A change smaller than this share of what flows through a stock is rounding.
constexpr double noise = 1e-7;
constexpr std::size_t longestShortLoop = 16;
constexpr int mostRunsToRoundOff = 1000;

/// The least factor that makes every count a whole number, if a small one does.
std::optional<double> roundingFactorOf(const std::vector<Run>& runs)
{
    const double toOne = 1 / std::ranges::min(runs, {}, &Run::times).times;
    for (int multiple = 1; multiple <= mostRunsToRoundOff; ++multiple) {
        const auto isWhole = [&](const Run& run) {
            return std::abs(std::remainder(run.times * toOne * multiple, 1)) < 1e-6;
        };
        if (std::ranges::all_of(runs, isWhole))
            return toOne * multiple;
    }
    return std::nullopt;
}

double lengthOfRound(const std::vector<Run>& runs)
{
    double times = 0;
    for (const Run& run : runs)
        times += run.times;
    return std::round(times * roundingFactorOf(runs).value_or(endless));
}

/// Whatever alone makes something that a needed conversion takes is needed too. This spares most of the trials.
void addSoleSuppliers(const std::vector<Run>& runs, std::set<const Conversion*>& needed)
{
    std::map<std::uint32_t, ConversionSet> makers;
    for (const Run& run : runs) {
        for (const auto& [stock, amount] : run.conversion->changes) {
            if (amount > 0)
                makers[stock].push_back(run.conversion);
        }
    }
    ConversionSet pending(needed.begin(), needed.end());
    for (std::size_t next = 0; next < pending.size(); ++next) {
        for (const auto& [stock, amount] : pending[next]->changes) {
            if (amount < 0 && makers[stock].size() == 1 && needed.insert(makers[stock].front()).second)
                pending.push_back(makers[stock].front());
        }
    }
}

class LoopFinder {
public:
    LoopFinder(const Graph& graph, const std::stop_token& stop)
        : m_graph(graph), m_conversions(conversionsOf(graph)),
          m_patience{stop, std::chrono::steady_clock::now() + longestSearch}
    {
    }

    Loops find() &&
    {
        ConversionSet all;
        for (const Conversion& conversion : m_conversions)
            all.push_back(&conversion);
        std::vector<ConversionSet> groups = closedGroupsOf(std::move(all));
        for (std::size_t next = 0; next < groups.size() && !m_patience.hasRunOut; ++next) {
            ConversionSet group = std::move(groups[next]);
            const std::vector<Run> runs = gainfulRuns(group, {0, m_graph.items.size()}, m_patience);
            if (runs.empty())
                continue;
            record(plainest(pared(runs)));
            std::erase_if(group, [&](const Conversion* one) { return m_closers.contains(one->way); });
            std::ranges::move(closedGroupsOf(std::move(group)), std::back_inserter(groups));
        }
        return {std::move(m_found), {m_closers.begin(), m_closers.end()}, !m_patience.hasRunOut};
    }

private:
    /// What the runs gain; nothing if they lose anything, which a solver's tolerance can hide.
    [[nodiscard]] std::vector<Portion> gainsOf(const std::vector<Run>& runs) const
    {
        struct Tally {
            double net = 0;
            double flow = 0;
        };
        std::map<std::uint32_t, Tally> tallies;
        for (const Run& run : runs) {
            for (const auto& [stock, amount] : run.conversion->changes) {
                tallies[stock].net += run.times * amount;
                tallies[stock].flow += run.times * std::abs(amount);
            }
        }
        std::vector<Portion> gains;
        for (const auto& [stock, tally] : tallies) {
            if (tally.net < -noise * tally.flow)
                return {};
            if (tally.net > noise * tally.flow && stock < m_graph.items.size())
                gains.push_back({stock, tally.net});
        }
        return gains;
    }

    std::vector<Run> gainfulWithout(const std::vector<Run>& runs, const Conversion* spared)
    {
        ConversionSet rest;
        for (const Run& run : runs) {
            if (run.conversion != spared)
                rest.push_back(run.conversion);
        }
        for (const ConversionSet& group : closedGroupsOf(std::move(rest))) {
            if (auto fewer = gainfulRuns(group, {0, m_graph.items.size()}, m_patience); !gainsOf(fewer).empty())
                return fewer;
        }
        return {};
    }

    // What cannot be spared from a set cannot be spared from any part of it, so each is tried once at most.
    std::vector<Run> pared(std::vector<Run> runs)
    {
        std::set<const Conversion*> needed;
        for (const Run& candidate : std::vector(runs)) {
            if (needed.contains(candidate.conversion) ||
                std::ranges::count(runs, candidate.conversion, &Run::conversion) == 0)
                continue;
            if (auto fewer = gainfulWithout(runs, candidate.conversion); !fewer.empty())
                runs = std::move(fewer);
            else
                needed.insert(candidate.conversion);
            addSoleSuppliers(runs, needed);
        }
        return runs;
    }

    /// A loop's gain can be taken in any of its items. This takes it in money, or else in the shortest round.
    std::vector<Run> plainest(std::vector<Run> runs)
    {
        if (runs.size() > longestShortLoop)
            return runs;
        ConversionSet conversions;
        std::set<std::uint32_t> taken;
        for (const Run& run : runs) {
            conversions.push_back(run.conversion);
            for (const auto& [stock, amount] : run.conversion->changes) {
                if (amount < 0 && stock < m_graph.items.size() && taken.size() < longestShortLoop)
                    taken.insert(stock);
            }
        }
        for (const std::uint32_t item : taken) {
            std::vector<Run> other = gainfulRuns(conversions, {item, item + 1}, m_patience);
            if (gainsOf(other).empty())
                continue;
            if (item == m_graph.currency)
                return other;
            if (lengthOfRound(other) < lengthOfRound(runs))
                runs = std::move(other);
        }
        return runs;
    }

    /// How many times the worth of its inputs a way makes; 0 if that is not known.
    [[nodiscard]] double markUpOf(const Way& way) const
    {
        const auto worthOf = [&](const Portion& one) { return m_graph.items[one.item].value.value_or(0) * one.amount; };
        double in = 0;
        double out = 0;
        for (const Need& need : way.needs)
            in += need.isUsedUp ? worthOf(std::ranges::min(need.options, {}, worthOf)) : 0;
        for (const Portion& output : way.outputs)
            out += worthOf(output);
        return in > 0 ? out / in : 0;
    }

    /// Where work makes no more things than it takes, its mark-up lies in what a trade of the loop pays for them.
    [[nodiscard]] std::optional<Origin> priceCellBehind(const Loop& loop, const Way& work, const Portion& output) const
    {
        double taken = 0;
        for (const Need& need : work.needs)
            taken += need.isUsedUp ? need.options.front().amount : 0;
        if (!work.priceCell.empty() || output.amount > taken)
            return std::nullopt;
        for (const Loop::Part& part : loop.parts) {
            const Way& trade = m_graph.ways[part.way];
            if (!trade.priceCell.empty() && trade.needs.front().options.front().item == output.item)
                return Origin{.address = trade.priceCell};
        }
        return std::nullopt;
    }

    void blame(Loop& loop) const
    {
        std::optional<std::tuple<bool, double, bool>> worst;
        for (const Loop::Part& part : loop.parts) {
            const Way& way = m_graph.ways[part.way];
            for (const Portion& output : way.outputs) {
                // Work is meant to add value, and an exchange that takes no time is not.
                const std::tuple suspicion(way.time == 0 && markUpOf(way) > 1, markUpOf(way),
                                           std::ranges::count(loop.gains, output.item, &Portion::item) > 0);
                if (suspicion > worst) {
                    worst = suspicion;
                    loop.culprit = part.way;
                    loop.cell = priceCellBehind(loop, way, output).value_or(output.origin);
                }
            }
        }
    }

    void record(std::vector<Run> runs)
    {
        const double factor = roundingFactorOf(runs).value_or(1 / std::ranges::max(runs, {}, &Run::times).times);
        Loop loop{.culprit = runs.front().conversion->way};
        for (Run& run : runs) {
            run.times *= factor;
            if (!run.conversion->isChoice)
                loop.parts.push_back({run.conversion->way, run.times});
        }
        loop.gains = gainsOf(runs);
        blame(loop);
        m_patience.hasRunOut = m_patience.hasRunOut || m_found.size() == mostLoops;
        if (!loop.gains.empty() && !m_patience.hasRunOut)
            m_found.push_back(loop);
        // A long loop has countless variants, which would each be found without just one of its ways.
        if (runs.size() > longestShortLoop)
            std::ranges::transform(loop.parts, std::inserter(m_closers, m_closers.end()), &Loop::Part::way);
        m_closers.insert(loop.culprit);
    }

    const Graph& m_graph;
    std::vector<Conversion> m_conversions;
    Patience m_patience;
    std::vector<Loop> m_found;
    std::set<WayId> m_closers;
};

std::string listed(std::vector<std::string> words, std::size_t most)
{
    if (const std::size_t count = words.size(); count > most) {
        words.resize(most);
        words.push_back(fmt::format("{} more", count - most));
    }
    return joinWords(words, "and");
}

} // namespace

Loops findLoops(const Graph& graph, const std::stop_token& stop)
{
    return LoopFinder(graph, stop).find();
}

std::string describe(const Graph& graph, const Loop& loop, std::size_t mostParts)
{
    std::vector<std::string> gains;
    gains.reserve(loop.gains.size());
    for (const Portion& gain : loop.gains)
        gains.push_back(fmt::format("{:.4g} {}", gain.amount, graph.mention(gain.item)));
    std::vector<std::string> parts;
    parts.reserve(loop.parts.size());
    for (const Loop::Part& part : loop.parts)
        parts.push_back(fmt::format("{:.4g} x {}", part.times, quote(graph.ways[part.way].name)));
    return listed(std::move(gains), mostParts / 2) + " from " + listed(std::move(parts), mostParts);
}

} // namespace assay::progression
