#include "mine/route_finder.h"

namespace assay {
namespace {

/// A place in the queue: the ticks, then the cell, in one number. No two are equal, so the order in which they leave
/// does not depend on the standard library's heap. The deepest mine and the slowest route both fit.
struct FrontierKey {
    static constexpr unsigned xBits = 8;
    static constexpr unsigned cellBits = xBits + 13;

    static std::uint64_t pack(std::int64_t ticks, MineCell cell)
    {
        const std::int64_t mostTicks = (std::int64_t{1} << (63 - cellBits)) - 1;
        return static_cast<std::uint64_t>(std::min(ticks, mostTicks) << cellBits |
                                          (cell.depth - MineCell::surface) << xBits | cell.x);
    }

    static std::int64_t ticksOf(std::uint64_t key) { return static_cast<std::int64_t>(key >> cellBits); }

    static MineCell cellOf(std::uint64_t key)
    {
        const auto packed = static_cast<int>(key & ((1U << cellBits) - 1));
        return {packed & ((1 << xBits) - 1), (packed >> xBits) + MineCell::surface};
    }
};

} // namespace

template <typename Visit, typename Estimate>
void RouteFinder::search(const EconomyContent& content, const Terrain& terrain, const Tool& tool, MineCell from,
                         const Visit& visit, const Estimate& leastTicksLeft)
{
    m_stepTicks.assign(1, content.miner.walkTicks);
    for (const Id<Material> id : content.materials.all()) {
        const Material& rock = content.materials[id];
        m_stepTicks.push_back(tool.canDig(rock) ? m_stepTicks[0] + tool.digTicks(rock) : impassable);
    }
    m_reached.assign(terrain.cellCount(), {});
    m_reached[terrain.indexOf(from)] = {0, from};
    m_frontier.assign(1, FrontierKey::pack(leastTicksLeft(from), from));
    while (!m_frontier.empty()) {
        std::ranges::pop_heap(m_frontier, std::greater());
        const MineCell cell = FrontierKey::cellOf(m_frontier.back());
        const std::int64_t ticks = m_reached[terrain.indexOf(cell)].ticks;
        const bool isStale = FrontierKey::ticksOf(m_frontier.back()) > ticks + leastTicksLeft(cell);
        m_frontier.pop_back();
        if (isStale)
            continue;
        if (!visit(cell, ticks))
            return;
#pragma GCC unroll 4
        for (const Heading heading : {Heading::Up, Heading::Down, Heading::Left, Heading::Right}) {
            const MineCell next = neighbourOf(cell, heading);
            if (!terrain.contains(next))
                continue;
            const Id<Material> rock = terrain.materialAt(next);
            const std::int64_t total = ticks + m_stepTicks[rock ? rock.index() + 1 : 0];
            if (Reached& known = m_reached[terrain.indexOf(next)]; total < known.ticks) {
                known = {total, cell};
                m_frontier.push_back(FrontierKey::pack(total + leastTicksLeft(next), next));
                std::ranges::push_heap(m_frontier, std::greater());
            }
        }
    }
}

[[gnu::flatten]] void RouteFinder::explore(const EconomyContent& content, const Terrain& terrain, const Tool& tool,
                                           MineCell from, const Visitor& visit)
{
    search(content, terrain, tool, from, visit, [](MineCell) { return std::int64_t{0}; });
}

[[gnu::flatten]] std::optional<std::vector<MineCell>> RouteFinder::routeTo(const EconomyContent& content,
                                                                           const Terrain& terrain, const Tool& tool,
                                                                           MineCell from, MineCell to)
{
    const auto walkingTicks = [&](MineCell cell) {
        return std::int64_t{content.miner.walkTicks} * (std::abs(cell.x - to.x) + std::abs(cell.depth - to.depth));
    };
    search(
        content, terrain, tool, from, [to](MineCell cell, std::int64_t) { return cell != to; }, walkingTicks);
    if (m_reached[terrain.indexOf(to)].ticks == Reached().ticks)
        return std::nullopt;
    std::vector<MineCell> route;
    for (MineCell cell = to; cell != from; cell = m_reached[terrain.indexOf(cell)].from)
        route.push_back(cell);
    return route;
}

} // namespace assay
