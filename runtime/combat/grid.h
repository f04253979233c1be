#pragma once

#include "combat/vec2.h"
#include "ecs/entity_id.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace assay {

struct GridEntry {
    Vec2 position;
    Vec2 lastStep; ///< How it came there. The grid only carries this, to save a sweep from looking it up.
    double radius = 0;
    EntityId id;
};

/// A uniform grid of circles, filled afresh whenever they have moved. Its cells are sized by the number of circles,
/// so a small fight pays for a small grid. Circles outside its area are kept in the border cells and are still found.
class Grid {
public:
    /// Covers the area from the origin to `size`. `forEachCircle(add)` must call `add(const GridEntry&)` `count` times,
    /// and is itself called twice: this is a counting sort.
    template <typename ForEachCircle>
    void fill(Vec2 size, std::size_t count, ForEachCircle&& forEachCircle)
    {
        reshape(size, count);
        // Each cell is counted two places along. After the running sum the place one along is the cell's cursor, and
        // after the scatter every place is its own cell's start.
        std::uint32_t* cell = m_cellOfCircle.data();
        forEachCircle([&](const GridEntry& entry) {
            *cell = cellAt(entry.position);
            ++m_cellStarts[*cell++ + 2];
            m_largestRadius = std::max(m_largestRadius, entry.radius);
        });
        sumCellCounts();
        cell = m_cellOfCircle.data();
        forEachCircle([&](const GridEntry& entry) {
            // Field by field, since a copy of the whole would be built on the stack first and stall on reading it back.
            GridEntry& place = m_entries[m_cellStarts[*cell++ + 1]++];
            place.position = entry.position;
            place.lastStep = entry.lastStep;
            place.radius = entry.radius;
            place.id = entry.id;
        });
    }

    /// Calls `visit(const GridEntry&)` for each circle that touches the given one.
    template <typename Visit>
    void forEachTouching(Vec2 centre, double radius, Visit&& visit) const
    {
        // Whether a circle touches is a coin toss to the branch predictor, so they are gathered without a branch.
        std::array<const GridEntry*, 64> touching;
        std::size_t count = 0;
        const auto visitGathered = [&] {
            for (const GridEntry* entry : std::span(touching).first(std::exchange(count, 0)))
                visit(*entry);
        };
        const double reach = radius + m_largestRadius;
        const int firstColumn = columnAt(centre.x - reach);
        const int lastColumn = columnAt(centre.x + reach);
        for (int row = rowAt(centre.y - reach), lastRow = rowAt(centre.y + reach); row <= lastRow; ++row) {
            for (const GridEntry& entry : entriesInRow(row, firstColumn, lastColumn)) {
                touching[count] = &entry;
                count += squaredLength(entry.position - centre) <= (radius + entry.radius) * (radius + entry.radius);
                if (count == touching.size())
                    visitGathered();
            }
        }
        visitGathered();
    }

    /// Of the circles that `accept(EntityId)` allows, the one whose centre is nearest to `point` and within `range`.
    /// Of two as near, the lower id. Null if there is none.
    template <typename Accept>
    [[nodiscard]] const GridEntry* nearest(Vec2 point, double range, Accept&& accept) const
    {
        const GridEntry* best = nullptr;
        double bestSquared = range * range;
        // Searches squares of doubling size, until one holds the whole circle that anything nearer would be in.
        for (double reach = std::min(range, m_cellSize);; reach = std::min(range, 2 * reach)) {
            const int firstColumn = columnAt(point.x - reach);
            const int lastColumn = columnAt(point.x + reach);
            for (int row = rowAt(point.y - reach), lastRow = rowAt(point.y + reach); row <= lastRow; ++row) {
                for (const GridEntry& entry : entriesInRow(row, firstColumn, lastColumn)) {
                    const double squared = squaredLength(entry.position - point);
                    if (squared <= bestSquared && (squared < bestSquared || !best || entry.id < best->id) &&
                        accept(entry.id)) {
                        best = &entry;
                        bestSquared = squared;
                    }
                }
            }
            if (reach >= range || bestSquared < reach * reach)
                return best;
        }
    }

private:
    [[nodiscard]] std::uint32_t cellAt(Vec2 point) const
    {
        return static_cast<std::uint32_t>(rowAt(point.y) * m_columns + columnAt(point.x));
    }

    void reshape(Vec2 size, std::size_t count);
    void sumCellCounts();

    [[nodiscard]] int columnAt(double x) const
    {
        return static_cast<int>(std::min(std::max(0.0, x * m_cellsPerUnit), m_lastCell.x));
    }
    [[nodiscard]] int rowAt(double y) const
    {
        return static_cast<int>(std::min(std::max(0.0, y * m_cellsPerUnit), m_lastCell.y));
    }

    [[nodiscard]] std::span<const GridEntry> entriesInRow(int row, int firstColumn, int lastColumn) const
    {
        const std::uint32_t* starts = m_cellStarts.data() + row * m_columns;
        return {m_entries.data() + starts[firstColumn], m_entries.data() + starts[lastColumn + 1]};
    }

    std::vector<GridEntry> m_entries;                    ///< Sorted by cell, so a run of cells is a run of entries.
    std::vector<std::uint32_t> m_cellStarts = {0, 0, 0}; ///< Into `m_entries`, with two to spare for sorting.
    std::vector<std::uint32_t> m_cellOfCircle;
    int m_columns = 1;
    Vec2 m_lastCell;
    double m_cellSize = 1;
    double m_cellsPerUnit = 1;
    double m_largestRadius = 0;
};

} // namespace assay
