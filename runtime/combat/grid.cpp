#include "combat/grid.h"

#include "base/memory.h"

#include <numeric>

namespace assay {

void Grid::reshape(Vec2 size, std::size_t count)
{
    constexpr double circlesPerCell = 2;
    m_cellSize = std::sqrt(size.x * size.y * circlesPerCell / static_cast<double>(count + 1));
    m_cellsPerUnit = 1 / m_cellSize;
    m_columns = static_cast<int>(size.x * m_cellsPerUnit) + 1;
    const int rows = static_cast<int>(size.y * m_cellsPerUnit) + 1;
    m_lastCell = {m_columns - 1.0, rows - 1.0};
    m_largestRadius = 0;

    if (count > m_entries.capacity()) {
        m_entries.clear();
        reserveLarge(m_entries, 2 * count);
    }
    m_entries.resize(count);
    m_cellOfCircle.resize(count);
    m_cellStarts.resize(static_cast<std::size_t>(m_columns * rows) + 2);
    std::ranges::fill(m_cellStarts, 0);
}

void Grid::sumCellCounts()
{
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
}

} // namespace assay
