#include "ui/views/layer_bands.h"

#include "content/build_economy.h"
#include "ui/text.h"

#include <algorithm>

namespace assay::ui {
namespace {

QColor toQColor(Color color)
{
    return {color.red, color.green, color.blue};
}

LayerBand bandOf(const EconomyContent& economy, Id<MineLayer> id)
{
    const MineLayer& layer = economy.layers[id];
    LayerBand band{.address = joinSteps(JsonPath{std::string(MineLayer::table), economy.layers.name(id)}),
                   .name = qt(economy.layers.displayName(id)),
                   .colour = toQColor(layer.color),
                   .start = layer.depthStart,
                   .end = layer.depthEnd,
                   .hazardPerSecond = layer.hazardPerSecond};
    const auto shareOf = [&](const std::string& parent, Id<Material> material, double share) {
        return LayerShare{parent + '/' + escapeStep(economy.materials.name(material)),
                          qt(economy.materials.displayName(material)), toQColor(economy.materials[material].color),
                          share, economy.materials[material].tier};
    };
    std::map<Id<Material>, double> yields;
    for (const auto& [material, share] : layer.materials.entries) {
        band.cells.push_back(shareOf(band.address + "/material_weights", material, share));
        for (const auto& [drop, chance] : economy.materials[material].yields.entries)
            yields[drop] += share * chance * economy.materials[material].yieldCount;
    }
    for (const auto& [material, count] : yields) {
        if (count > 0)
            band.yields.push_back(shareOf(std::string(Material::table), material, count));
    }
    std::ranges::stable_sort(band.cells, std::greater(), &LayerShare::share);
    std::ranges::stable_sort(band.yields, std::greater(), &LayerShare::share);
    return band;
}

} // namespace

std::vector<LayerBand> layerBandsOf(const DataRegistry& data)
{
    Diagnostics reported;
    const EconomyContent economy = buildEconomy(data, reported);
    std::vector<LayerBand> bands;
    for (const Id<MineLayer> id : economy.layers.all())
        bands.push_back(bandOf(economy, id));
    std::ranges::stable_sort(bands, {}, &LayerBand::start);
    return bands;
}

} // namespace assay::ui
