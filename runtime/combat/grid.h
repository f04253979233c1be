#pragma once

#include "combat/vec2.h"
#include "ecs/entity_id.h"

#include <algorithm>
#include <vector>

namespace assay {

struct GridEntry {
    Vec2 position;
    double radius = 0;
    EntityId id;
};

/// A uniform grid of circles, filled afresh whenever they have moved. It has about one cell for every two circles, so
/// a small fight pays for a small grid. Circles outside its area are kept in the border cells and are still found.
class Grid {
public:
    /// Starts a new filling of the area from the origin to `size`. Queries are valid again after `finish`.
    void begin(Vec2 size, std::size_t circleCount);

    void add(Vec2 position, double radius, EntityId id)
    {
        const auto cell = static_cast<std::uint32_t>(rowAt(position.y) * m_columns + columnAt(position.x));
        m_added.push_back({position, radius, id, cell});
        ++m_cellStarts[cell + 2];
        m_largestRadius = std::max(m_largestRadius, radius);
    }

    void finish();

    /// Calls `visit(const GridEntry&)` for each circle that touches the given one.
    template <typename Visit>
    void forEachTouching(Vec2 centre, double radius, Visit&& visit) const
    {
        const double reach = radius + m_largestRadius;
        const int firstColumn = columnAt(centre.x - reach);
        const int lastColumn = columnAt(centre.x + reach);
        for (int row = rowAt(centre.y - reach), lastRow = rowAt(centre.y + reach); row <= lastRow; ++row) {
            forEachInRow(row, firstColumn, lastColumn, [&](const GridEntry& entry) {
                const double touching = radius + entry.radius;
                if (squaredLength(entry.position - centre) <= touching * touching)
                    visit(entry);
            });
        }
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
        const int column = columnAt(point.x);
        const int row = rowAt(point.y);
        const int lastRing = std::max({column, m_columns - 1 - column, row, m_rows - 1 - row});
        for (int ring = 0; ring <= lastRing; ++ring) {
            forEachInRing(column, row, ring, consider);
            // Everything in later rings is at least this far away; the margin covers rounding at cells' borders.
            const double cleared = ring * m_cellSize * 0.999;
            if (cleared * cleared > bestSquared)
                break;
        }
        return best;
    }

private:
    struct Added {
        Vec2 position;
        double radius;
        EntityId id;
        std::uint32_t cell;
    };

    [[nodiscard]] int columnAt(double x) const
    {
        return static_cast<int>(std::min(std::max(0.0, x * m_cellsPerUnit), m_lastCell.x));
    }
    [[nodiscard]] int rowAt(double y) const
    {
        return static_cast<int>(std::min(std::max(0.0, y * m_cellsPerUnit), m_lastCell.y));
    }

    template <typename Visit>
    void forEachInRow(int row, int firstColumn, int lastColumn, Visit&& visit) const
    {
        const std::uint32_t* starts = m_cellStarts.data() + row * m_columns;
        for (std::uint32_t at = starts[firstColumn], end = starts[lastColumn + 1]; at < end; ++at)
            visit(m_entries[at]);
    }

    template <typename Visit>
    void forEachInRing(int column, int row, int ring, Visit&& visit) const
    {
        const int left = column - ring;
        const int right = column + ring;
        for (int at = std::max(row - ring, 0); at <= std::min(row + ring, m_rows - 1); ++at) {
            if (at == row - ring || at == row + ring) {
                forEachInRow(at, std::max(left, 0), std::min(right, m_columns - 1), visit);
                continue;
            }
            if (left >= 0)
                forEachInRow(at, left, left, visit);
            if (right < m_columns)
                forEachInRow(at, right, right, visit);
        }
    }

    std::vector<Added> m_added;
    std::vector<GridEntry> m_entries;                    ///< Sorted by cell, so a run of cells is a run of entries.
    std::vector<std::uint32_t> m_cellStarts = {0, 0, 0}; ///< Into `m_entries`, with two to spare for sorting.
    int m_columns = 1;
    int m_rows = 1;
    Vec2 m_lastCell;
    double m_cellSize = 1;
    double m_cellsPerUnit = 1;
    double m_largestRadius = 0;
};

} // namespace assay
