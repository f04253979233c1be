#pragma once

#include "mine/terrain.h"

#include <functional>

namespace assay {

enum class Heading : std::uint8_t { None, Up, Down, Left, Right };
inline constexpr std::array<std::string_view, 5> headingNames{"none", "up", "down", "left", "right"};

constexpr MineCell neighbourOf(MineCell cell, Heading heading)
{
    return {cell.x + (heading == Heading::Right) - (heading == Heading::Left),
            cell.depth + (heading == Heading::Down) - (heading == Heading::Up)};
}

/// Finds the quickest ways through a mine, walking where it is open and digging what the tool can. It keeps its
/// memory from one search to the next.
class RouteFinder {
public:
    /// Is told each cell with the ticks that it takes to get there, and returns whether the search should go on.
    using Visitor = std::function<bool(MineCell cell, std::int64_t ticks)>;

    /// Visits every cell that can be reached, nearest first.
    void explore(const EconomyContent& content, const Terrain& terrain, const Tool& tool, MineCell from,
                 const Visitor& visit);

    /// The cells after `from`, last first. Nothing if there is no way.
    std::optional<std::vector<MineCell>> routeTo(const EconomyContent& content, const Terrain& terrain,
                                                 const Tool& tool, MineCell from, MineCell to);

private:
    /// Longer than any route, and safe to add to one.
    static constexpr std::int64_t impassable = std::numeric_limits<std::int64_t>::max() / 2;

    struct Reached {
        std::int64_t ticks = impassable;
        MineCell from;
    };

    template <typename Visit, typename Estimate>
    void search(const EconomyContent& content, const Terrain& terrain, const Tool& tool, MineCell from,
                const Visit& visit, const Estimate& leastTicksLeft);

    std::vector<std::int64_t> m_stepTicks; ///< Into an open cell, then into one of each material.
    std::vector<Reached> m_reached;
    std::vector<std::uint64_t> m_frontier;
};

} // namespace assay
