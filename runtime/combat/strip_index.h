#pragma once

#include "combat/lattice.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace assay {

/// Finds the points in a square, among a few hundred at most. Each point is a bit in the mask of its column and in
/// that of its row, so filling sorts nothing, and a search takes a few operations for each 64 points.
class StripIndex {
public:
    static constexpr std::size_t mostPoints = 512;

    /// Starts afresh. Points are then added under the numbers below `count`, and `finish` makes them searchable.
    void start(Vec2 size, std::size_t count)
    {
        m_lattice = Lattice(size, std::max(size.x, size.y) / (stripCount - 1));
        m_blocks.resize((count + blockSize - 1) / blockSize);
        if (!m_blocks.empty())
            std::memset(m_blocks.data(), 0, m_blocks.size() * sizeof(Block));
    }

    void add(std::size_t number, Vec2 point)
    {
        const Lattice::Cell cell = m_lattice.cellAt(point);
        const Mask bit = Mask{1} << (number % blockSize);
        Block& block = m_blocks[number / blockSize];
        block[cell.column + 1].columns |= bit;
        block[cell.row + 1].rows |= bit;
    }

    void finish()
    {
        for (Block& block : m_blocks) {
            Before sum{};
#pragma GCC unroll 33
            for (Before& strip : block)
                strip = sum = {sum.columns | strip.columns, sum.rows | strip.rows};
        }
    }

    /// Calls `visit(number)`, in rising order, for each point within `reach` of `centre` on both axes, and some more.
    template <typename Visit>
    void forEachAround(Vec2 centre, double reach, Visit&& visit) const
    {
        const auto [first, last] = m_lattice.cellsAround(centre, reach);
        std::size_t firstNumber = 0;
        for (const Block& block : m_blocks) {
            Mask inside = block[last.column + 1].columns & ~block[first.column].columns & block[last.row + 1].rows &
                          ~block[first.row].rows;
            for (; inside != 0; inside &= inside - 1)
                visit(firstNumber + static_cast<unsigned>(std::countr_zero(inside)));
            firstNumber += blockSize;
        }
    }

private:
    using Mask = std::uint64_t;
    static constexpr std::size_t blockSize = 64;
    static constexpr int stripCount = 32;

    /// The points in all the columns, and in all the rows, before some index.
    struct Before {
        Mask columns;
        Mask rows;
    };
    using Block = std::array<Before, stripCount + 1>;

    Lattice m_lattice;
    std::vector<Block> m_blocks;
};

} // namespace assay
