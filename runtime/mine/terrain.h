#pragma once

#include "content/archive.h"
#include "economy/events.h"

namespace assay {

/// Where a discovery lies in this run.
struct BuriedDiscovery {
    Id<Discovery> discovery;
    MineCell cell;
};

/// The mine's grid, seen from the side, with a row of open air on top. What an undug cell holds and what it drops
/// follow from the seed, its position and the content, so the only state is which cells have been dug.
class Terrain {
public:
    Terrain(const EconomyContent& content, std::uint64_t seed);

    [[nodiscard]] int width() const { return m_content->mineWidth; }
    [[nodiscard]] int depth() const { return static_cast<int>(m_content->layerByDepth.size()); }
    [[nodiscard]] bool contains(MineCell cell) const
    {
        return cell.x >= 0 && cell.x < width() && cell.depth >= MineCell::surface && cell.depth < depth();
    }

    /// Cells are numbered from the surface down. Those given to the functions below must be contained.
    [[nodiscard]] std::size_t cellCount() const { return m_cells.size(); }
    [[nodiscard]] std::size_t indexOf(MineCell cell) const
    {
        const int index = (cell.depth - MineCell::surface) * width() + cell.x;
        return static_cast<std::size_t>(index);
    }

    /// Null where the cell is open.
    [[nodiscard]] Id<Material> materialAt(MineCell cell) const { return m_cells[indexOf(cell)]; }
    [[nodiscard]] bool isOpen(MineCell cell) const { return !materialAt(cell); }
    /// How many undug cells are of this material.
    [[nodiscard]] int cellsLeft(Id<Material> material) const { return m_cellsLeft[material]; }

    /// What digging a solid cell gives, one entry a drop. `bonusChance` is that of one more.
    [[nodiscard]] std::vector<Id<Material>> dropsAt(MineCell cell, double bonusChance) const;
    void clear(MineCell cell);

    /// Those that the seed put in this mine, found or not.
    [[nodiscard]] std::span<const BuriedDiscovery> discoveries() const { return m_discoveries; }

    void transfer(const Archive& archive);

private:
    void buryDiscoveries();

    const EconomyContent* m_content;
    std::uint64_t m_seed;
    std::vector<Id<Material>> m_cells;
    PerRow<Material, int> m_cellsLeft;
    std::vector<BuriedDiscovery> m_discoveries;
};

} // namespace assay
