#include "combat/grid.h"

#include "base/memory.h"
#include "ecs/prefetch.h"

#include <numeric>

namespace assay {

void Grid::prefetchTouching(Vec2 centre, double radius) const
{
    if (m_isCrowd)
        forEachRowAround(centre, radius + m_largestRadius, [](Entries row) { prefetch(row.data(), row.size_bytes()); });
}

void Grid::reshape(Vec2 size, std::size_t count)
{
    constexpr double circlesPerCell = 2;
    m_cells = Lattice(size, std::sqrt(size.x * size.y * circlesPerCell / static_cast<double>(count + 1)));
    if (count > m_entries.capacity()) {
        m_entries.clear();
        reserveLarge(m_entries, 2 * count);
    }
    m_entries.resize(count);
    m_isCrowd = count > StripIndex::mostPoints;
    if (!m_isCrowd)
        return m_strips.start(size, count);
    m_cellOfCircle.resize(count);
    m_cellStarts.resize(m_cells.cellCount() + 2);
    std::ranges::fill(m_cellStarts, 0);
}

void Grid::sumCellCounts()
{
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
}

} // namespace assay
