#pragma once

#include "combat/strip_index.h"
#include "ecs/entity_id.h"

#include <span>

namespace assay {

struct GridEntry {
    Vec2 position;
    Vec2 lastStep; ///< How it came there. The grid only carries this, to save a sweep from looking it up.
    double radius = 0;
    EntityId id;

    [[nodiscard]] bool touches(Vec2 centre, double reach) const
    {
        return squaredLength(position - centre) <= (reach + radius) * (reach + radius);
    }
};

/// A uniform grid of circles, filled afresh whenever they have moved. Circles outside its area are still found.
/// A crowd is sorted into cells, whose size follows from its number. An ordinary fight has too few searches in a tick
/// to pay for that, and goes into a StripIndex instead. The answers are the same either way.
class Grid {
public:
    /// Covers the area from the origin to `size`. `forEachCircle(add)` must call `add(const GridEntry&)` `count` times,
    /// and may itself be called twice.
    template <typename ForEachCircle>
    void fill(Vec2 size, std::size_t count, ForEachCircle&& forEachCircle)
    {
        reshape(size, count);
        if (m_isCrowd)
            fillCells(forEachCircle);
        else
            fillStrips(forEachCircle);
    }

    /// Calls `visit(const GridEntry&)` for each circle that touches the given one, by cell and then as they were added.
    template <typename Visit>
    void forEachTouching(Vec2 centre, double radius, Visit&& visit) const
    {
        if (m_isCrowd)
            return forEachTouchingInCrowd(centre, radius, visit);
        std::array<std::uint64_t, StripIndex::mostPoints> cellsAndNumbers;
        std::size_t count = 0;
        forEachTouchingInAnyOrder(centre, radius, [&](const GridEntry& entry) {
            cellsAndNumbers[count++] = std::uint64_t{cellOf(entry)} << 32U | (&entry - m_entries.data());
        });
        if (count > 1)
            std::sort(cellsAndNumbers.begin(), cellsAndNumbers.begin() + count);
        for (const std::uint64_t cellAndNumber : std::span(cellsAndNumbers).first(count))
            visit(m_entries[static_cast<std::uint32_t>(cellAndNumber)]);
    }

    template <typename Visit>
    void forEachTouchingInAnyOrder(Vec2 centre, double radius, Visit&& visit) const
    {
        if (m_isCrowd)
            return forEachTouchingInCrowd(centre, radius, visit);
        m_strips.forEachAround(centre, radius + m_largestRadius, [&](std::size_t number) {
            if (m_entries[number].touches(centre, radius))
                visit(m_entries[number]);
        });
    }

    /// Of the circles that `accept(EntityId)` allows, the one whose centre is nearest to `point` and within `range`.
    /// Of two as near, the lower id. Null if there is none.
    template <typename Accept>
    [[nodiscard]] const GridEntry* nearest(Vec2 point, double range, Accept&& accept) const
    {
        const GridEntry* best = nullptr;
        double bestSquared = range * range;
        const auto consider = [&](const GridEntry& entry) {
            const double squared = squaredLength(entry.position - point);
            if (squared <= bestSquared && (squared < bestSquared || !best || entry.id < best->id) && accept(entry.id)) {
                best = &entry;
                bestSquared = squared;
            }
        };
        // Searches squares of doubling size, until one holds the whole circle that anything nearer would be in.
        for (double reach = std::min(range, m_cells.cellSize());; reach = std::min(range, 2 * reach)) {
            if (m_isCrowd)
                forEachRowAround(point, reach, [&](Entries row) { std::ranges::for_each(row, consider); });
            else
                m_strips.forEachAround(point, reach, [&](std::size_t number) { consider(m_entries[number]); });
            if (reach >= range || bestSquared < reach * reach)
                return best;
        }
    }

    /// Starts fetching what `forEachTouching` would look at into the cache.
    void prefetchTouching(Vec2 centre, double radius) const;

private:
    using Entries = std::span<const GridEntry>;

    void reshape(Vec2 size, std::size_t count);
    void sumCellCounts();

    [[nodiscard]] std::uint32_t cellOf(const GridEntry& entry) const
    {
        return m_cells.numberOf(m_cells.cellAt(entry.position));
    }

    /// Field by field, since a copy of the whole would be built on the stack first and stall on reading it back.
    static void copy(const GridEntry& entry, GridEntry& place)
    {
        place.position = entry.position;
        place.lastStep = entry.lastStep;
        place.radius = entry.radius;
        place.id = entry.id;
    }

    template <typename ForEachCircle>
    void fillStrips(ForEachCircle& forEachCircle)
    {
        std::size_t number = 0;
        double largestRadius = 0;
        forEachCircle([&](const GridEntry& entry) {
            copy(entry, m_entries[number]);
            m_strips.add(number++, entry.position);
            largestRadius = std::max(largestRadius, entry.radius);
        });
        m_largestRadius = largestRadius;
        m_strips.finish();
    }

    /// A counting sort. Each cell is counted two places along. After the running sum the place one along is the cell's
    /// cursor, and after the scatter every place is its own cell's start.
    template <typename ForEachCircle>
    void fillCells(ForEachCircle& forEachCircle)
    {
        std::uint32_t* cell = m_cellOfCircle.data();
        double largestRadius = 0;
        forEachCircle([&](const GridEntry& entry) {
            *cell = cellOf(entry);
            ++m_cellStarts[*cell++ + 2];
            largestRadius = std::max(largestRadius, entry.radius);
        });
        m_largestRadius = largestRadius;
        sumCellCounts();
        cell = m_cellOfCircle.data();
        forEachCircle([&](const GridEntry& entry) { copy(entry, m_entries[m_cellStarts[*cell++ + 1]++]); });
    }

    template <typename Visit>
    void forEachRowAround(Vec2 centre, double reach, Visit&& visit) const
    {
        const auto [first, last] = m_cells.cellsAround(centre, reach);
        for (int row = first.row; row <= last.row; ++row) {
            const std::uint32_t* starts = &m_cellStarts[m_cells.numberOf({0, row})];
            visit(Entries(m_entries.data() + starts[first.column], m_entries.data() + starts[last.column + 1]));
        }
    }

    /// Whether a circle touches is a coin toss to the branch predictor here, so they are gathered without a branch.
    template <typename Visit>
    [[gnu::noinline, gnu::flatten]] void forEachTouchingInCrowd(Vec2 centre, double radius, Visit& visit) const
    {
        std::array<const GridEntry*, 64> touching;
        std::size_t count = 0;
        const auto visitGathered = [&] {
            for (const GridEntry* entry : std::span(touching).first(std::exchange(count, 0)))
                visit(*entry);
        };
        forEachRowAround(centre, radius + m_largestRadius, [&](Entries row) {
            for (const GridEntry& entry : row) {
                touching[count] = &entry;
                count += static_cast<std::size_t>(entry.touches(centre, radius));
                if (count == touching.size())
                    visitGathered();
            }
        });
        visitGathered();
    }

    bool m_isCrowd = false;
    Lattice m_cells;
    double m_largestRadius = 0;
    std::vector<GridEntry> m_entries; ///< In a crowd they are sorted by cell, so a run of cells is a run of entries.
    StripIndex m_strips;
    std::vector<std::uint32_t> m_cellStarts; ///< Into `m_entries`, with two to spare for sorting.
    std::vector<std::uint32_t> m_cellOfCircle;
};

} // namespace assay
