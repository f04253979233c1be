#include "combat/grid.h"

#include <numeric>

namespace assay {

void Grid::begin(Vec2 size, std::size_t circleCount)
{
    constexpr double circlesPerCell = 2;
    m_cellSize = std::sqrt(size.x * size.y * circlesPerCell / static_cast<double>(circleCount + 1));
    m_cellsPerUnit = 1 / m_cellSize;
    m_columns = static_cast<int>(size.x * m_cellsPerUnit) + 1;
    m_rows = static_cast<int>(size.y * m_cellsPerUnit) + 1;
    m_lastCell = {m_columns - 1.0, m_rows - 1.0};
    m_largestRadius = 0;
    m_added.clear();
    // Unlike assign, resize leaves room to grow.
    m_cellStarts.clear();
    m_cellStarts.resize(static_cast<std::size_t>(m_columns * m_rows) + 2);
}

/// A counting sort. `add` counted each cell two places along, so that after the running sum the entry one place along
/// is the cell's cursor, and after the scatter every entry is its own cell's start.
void Grid::finish()
{
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    m_entries.resize(m_added.size());
    for (const Added& added : m_added)
        m_entries[m_cellStarts[added.cell + 1]++] = {added.position, added.radius, added.id};
}

} // namespace assay
