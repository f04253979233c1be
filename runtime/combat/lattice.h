#pragma once

#include "combat/vec2.h"

#include <cstdint>
#include <utility>

namespace assay {

/// Square cells over the area from the origin to some size. A point outside it belongs to the nearest cell.
class Lattice {
public:
    struct Cell {
        int column;
        int row;
    };

    Lattice() = default;
    Lattice(Vec2 size, double cellSize)
        : m_cellSize(cellSize), m_cellsPerUnit(1 / cellSize), m_columns(static_cast<int>(size.x * m_cellsPerUnit) + 1),
          m_rows(static_cast<int>(size.y * m_cellsPerUnit) + 1), m_lastCell{m_columns - 1.0, m_rows - 1.0}
    {
    }

    [[nodiscard]] double cellSize() const { return m_cellSize; }
    [[nodiscard]] std::size_t cellCount() const { return numberOf({0, m_rows}); }

    [[nodiscard]] Cell cellAt(Vec2 point) const
    {
        const Vec2 cell = clampedTo(m_lastCell, point * m_cellsPerUnit);
        return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
    }

    /// The first and the last cell of the square that extends by `reach` to each side of `centre`.
    [[nodiscard]] std::pair<Cell, Cell> cellsAround(Vec2 centre, double reach) const
    {
        return {cellAt(centre - Vec2{reach, reach}), cellAt(centre + Vec2{reach, reach})};
    }

    /// Cells are numbered row by row.
    [[nodiscard]] std::uint32_t numberOf(Cell cell) const
    {
        return static_cast<std::uint32_t>(cell.row * m_columns + cell.column);
    }

private:
    double m_cellSize = 1;
    double m_cellsPerUnit = 1;
    int m_columns = 1;
    int m_rows = 1;
    Vec2 m_lastCell;
};

} // namespace assay
