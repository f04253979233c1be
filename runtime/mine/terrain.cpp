#include "mine/terrain.h"

#include "base/random.h"

namespace assay {

Terrain::Terrain(const EconomyContent& content, std::uint64_t seed)
    : m_content(&content), m_seed(seed), m_cells(indexOf({0, depth()})), m_cellsLeft(content.materials)
{
    for (int row = 0; row < depth(); ++row) {
        const Id<MineLayer> layer = content.layerAt(row);
        for (int x = 0; layer && x < width(); ++x) {
            const Id<Material> material =
                content.layers[layer].materials.pick(Random(hashOf(seed, x, row), "rock").unit());
            m_cells[indexOf({x, row})] = material;
            if (material)
                ++m_cellsLeft[material];
        }
    }
    buryDiscoveries();
}

void Terrain::buryDiscoveries()
{
    for (const Id<Discovery> id : m_content->discoveries.all()) {
        const Discovery& discovery = m_content->discoveries[id];
        const MineLayer& layer = m_content->layers[discovery.layer];
        Random random(hashOf(m_seed, m_content->discoveries.name(id)), "discovery");
        const bool isPresent = random.chance(discovery.chance);
        const auto x = static_cast<int>(random.between(0, width()));
        const int row = layer.depthStart + static_cast<int>(random.between(0, layer.depthEnd - layer.depthStart));
        if (isPresent && contains({x, row}))
            m_discoveries.push_back({id, {x, row}});
    }
}

std::vector<Id<Material>> Terrain::dropsAt(MineCell cell, double bonusChance) const
{
    const Material& material = m_content->materials[materialAt(cell)];
    Random random(hashOf(m_seed, cell.x, cell.depth), "drops");
    const bool hasBonus = random.chance(bonusChance) && material.yieldCount > 0;
    std::vector<Id<Material>> drops(static_cast<std::size_t>(material.yieldCount) + (hasBonus ? 1 : 0));
    std::ranges::generate(drops, [&] { return material.yields.pick(random.unit()); });
    return drops;
}

void Terrain::clear(MineCell cell)
{
    if (const Id<Material> material = std::exchange(m_cells[indexOf(cell)], {}))
        --m_cellsLeft[material];
}

/// A row is a string with a dot for each dug cell. Rock after the last dot is left out, so the size is not state.
void Terrain::transfer(const Archive& archive)
{
    std::vector<std::string> rows;
    for (int row = 0; row < depth() && !archive.isReading(); ++row) {
        for (int x = 0; x < width(); ++x) {
            if (!isOpen({x, row}))
                continue;
            rows.resize(static_cast<std::size_t>(row) + 1);
            rows.back().resize(static_cast<std::size_t>(x), '#');
            rows.back() += '.';
        }
    }
    archive.list(rows, [](const Archive& one, std::string& row) { one.text(row); });
    for (int row = 0; row < std::min<std::ptrdiff_t>(depth(), std::ssize(rows)); ++row) {
        const std::string& marks = rows[static_cast<std::size_t>(row)];
        for (int x = 0; x < std::min<std::ptrdiff_t>(width(), std::ssize(marks)); ++x) {
            if (marks[static_cast<std::size_t>(x)] == '.')
                clear({x, row});
        }
    }
}

} // namespace assay
