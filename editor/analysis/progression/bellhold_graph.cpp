#include "analysis/progression/bellhold_graph.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace assay::progression {
namespace {

/// Where fewer of a layer's cells can be dug, they hardly ever join up into a way through it.
constexpr double shareToCross = 0.4;

class BellholdRules {
public:
    BellholdRules(Graph& graph, const EconomyContent& economy) : m_graph(graph), m_economy(economy) {}

    void add()
    {
        for (const Id<Material> material : m_economy.materials.all())
            itemOf(m_economy.materials, material);
        amendDeclaredWays();
        addLayers();
        addDiscoveries();
        addBells();
        addTrades();
        addActivations();
        addToolTiers();
    }

private:
    template <typename Row>
    ItemId itemOf(const RowSet<Row>& rows, Id<Row> id)
    {
        const TableIndex table = *m_graph.snapshot().findTable(Row::table);
        return m_graph.itemOf({table, *m_graph.snapshot().table(table).find(rows.name(id))});
    }

    template <typename Row>
    static Origin cellOf(const RowSet<Row>& rows, Id<Row> id, const JsonPath& field = {})
    {
        return {.address = joinSteps(JsonPath{std::string(Row::table), rows.name(id)} + field)};
    }

    static Need gate(ItemId item, Origin origin) { return {{{item, 1, std::move(origin)}}, false}; }

    std::vector<Portion> portionsOf(const Amounts& amounts, const Origin& map)
    {
        std::vector<Portion> portions;
        for (const auto& [material, amount] : amounts) {
            portions.push_back({itemOf(m_economy.materials, material),
                                static_cast<double>(amount),
                                {.address = map.address + '/' + escapeStep(m_economy.materials.name(material))}});
        }
        return portions;
    }

    void addCost(Way& way, const Amounts& cost, const Origin& map)
    {
        for (const Portion& portion : portionsOf(cost, map))
            way.needs.push_back({{portion}});
    }

    ItemId milestone(std::map<int, ItemId>& known, int number, const std::string& name)
    {
        const auto [entry, isNew] = known.try_emplace(number);
        if (isNew)
            entry->second = m_graph.addMilestone(name);
        return entry->second;
    }

    ItemId activation(int count)
    {
        const bool isTooLate = count >= m_economy.activationsToWin;
        return milestone(m_activations, count,
                         isTooLate ? fmt::format("a game that goes on after activation {}", count)
                                   : fmt::format("activation {}", count));
    }

    void needToolFor(Way& way, Id<Material> material)
    {
        if (const int tier = material ? m_economy.materials[material].tier : 0; tier > 0) {
            way.needs.push_back(gate(milestone(m_tiers, tier, fmt::format("a tool of tier {}", tier)),
                                     cellOf(m_economy.materials, material, {"material_tier"})));
        }
    }

    void amendDeclaredWays()
    {
        const Snapshot& snapshot = m_graph.snapshot();
        for (Way& way : m_graph.ways) {
            if (!way.origin.written.value)
                continue;
            const Table& table = snapshot.table(way.origin.written.row.table);
            const std::string_view id = table.id(way.origin.written.row.row);
            if (table.name() == Recipe::table)
                amendRecipe(way, m_economy.recipes.idOf(id));
            else if (table.name() == MineLayer::table && way.kind == Way::Source)
                amendDigging(way, m_economy.layers.idOf(id));
            else if (way.kind == Way::Start && way.origin.isKey && way.origin.written.value.isNumber())
                way.mostRuns = way.origin.written.value.number();
        }
    }

    void amendRecipe(Way& way, Id<Recipe> id)
    {
        if (!id)
            return;
        const Recipe& recipe = m_economy.recipes[id];
        if (recipe.maxCrafts > 0)
            way.mostRuns = recipe.maxCrafts;
        if (recipe.activationsNeeded > 0)
            way.needs.push_back(
                gate(activation(recipe.activationsNeeded), cellOf(m_economy.recipes, id, {"requires_astrolabe"})));
    }

    /// The project file says that a layer gives its materials. In truth it gives their drops, to those who get there.
    void amendDigging(Way& way, Id<MineLayer> layer)
    {
        const Id<Material> dug = m_economy.materials.idOf(way.origin.written.value.key());
        if (!layer || !dug || way.outputs.empty())
            return;
        m_graph.items[way.outputs.front().item].isScenery = true;
        way.name = fmt::format("dig {} in {}", m_economy.materials.name(dug), m_economy.layers.name(layer));
        way.outputs.clear();
        const bool isPresent =
            std::ranges::count(m_economy.layers[layer].materials.entries, dug, &MaterialWeights::Entry::material) > 0;
        if (isPresent) {
            way.needs.push_back(gate(itemOf(m_economy.layers, layer), way.origin));
            needToolFor(way, dug);
        }
        const Material& material = m_economy.materials[dug];
        for (const auto& [drop, share] : material.yields.entries) {
            const ItemId item = itemOf(m_economy.materials, drop);
            if (!isPresent)
                m_graph.items[item].switchedOffAt = m_graph.addressOf(way.origin);
            else if (material.yieldCount == 0)
                m_graph.items[item].switchedOffAt = cellOf(m_economy.materials, dug, {"yield_count"}).address;
            else
                way.outputs.push_back({item, share * material.yieldCount, way.origin});
        }
    }

    /// The commonest material of the lowest tier with which a miner gets through the layer.
    [[nodiscard]] Id<Material> obstacleIn(const MineLayer& layer) const
    {
        std::map<int, std::vector<MaterialWeights::Entry>> byTier;
        for (const MaterialWeights::Entry& entry : layer.materials.entries)
            byTier[m_economy.materials[entry.material].tier].push_back(entry);
        double share = 0;
        for (const auto& [tier, entries] : byTier) {
            for (const MaterialWeights::Entry& entry : entries)
                share += entry.share;
            const double straightShafts = m_economy.mineWidth * std::pow(share, layer.depthEnd - layer.depthStart);
            if (share >= shareToCross || straightShafts >= 1)
                return std::ranges::max(entries, {}, &MaterialWeights::Entry::share).material;
        }
        return {};
    }

    void needToCross(Way& way, Id<MineLayer> layer, Origin origin)
    {
        way.needs.push_back(gate(itemOf(m_economy.layers, layer), std::move(origin)));
        needToolFor(way, obstacleIn(m_economy.layers[layer]));
    }

    void addLayers()
    {
        for (const Id<MineLayer> layer : m_economy.layers.all()) {
            const Origin origin = cellOf(m_economy.layers, layer);
            Way way{.kind = Way::Unlock,
                    .name = "reach " + m_economy.layers.name(layer),
                    .origin = origin,
                    .outputs = {{itemOf(m_economy.layers, layer), 1, origin}}};
            if (const Id<MineLayer> above = m_economy.layerAt(m_economy.layers[layer].depthStart - 1))
                needToCross(way, above, cellOf(m_economy.layers, layer, {"depth_start"}));
            m_graph.ways.push_back(std::move(way));
        }
    }

    void addDiscoveries()
    {
        const RowSet<Discovery>& discoveries = m_economy.discoveries;
        for (const Id<Discovery> id : discoveries.all()) {
            const ItemId item = itemOf(discoveries, id);
            m_graph.items[item].isScenery = true;
            if (discoveries[id].chance <= 0) {
                m_graph.items[item].switchedOffAt = cellOf(discoveries, id, {"chance"}).address;
                continue;
            }
            Way way{.kind = Way::Unlock,
                    .name = "find " + discoveries.name(id),
                    .origin = cellOf(discoveries, id),
                    .outputs =
                        portionsOf(discoveries[id].reward.materials, cellOf(discoveries, id, {"reward", "materials"})),
                    .mostRuns = 1};
            way.outputs.push_back({item, 1, way.origin});
            needToCross(way, discoveries[id].layer, cellOf(discoveries, id, {"layer"}));
            m_graph.ways.push_back(std::move(way));
        }
    }

    void addBells()
    {
        const RowSet<Building>& bells = m_economy.buildings;
        for (const Id<Building> id : bells.all()) {
            const Origin origin = cellOf(bells, id);
            Way way{.name = "build " + bells.name(id),
                    .origin = origin,
                    .outputs = {{itemOf(bells, id), 1, origin}},
                    .mostRuns = 1};
            addCost(way, bells[id].cost, cellOf(bells, id, {"cost"}));
            if (bells[id].earlier)
                way.needs.push_back(gate(itemOf(bells, bells[id].earlier), cellOf(bells, id, {"requires_building"})));
            m_graph.ways.push_back(std::move(way));
        }
    }

    void addTrades()
    {
        const RowSet<Trade>& trades = m_economy.trades;
        m_graph.currency = itemOf(m_economy.materials, m_economy.currency);
        for (const Id<Trade> id : trades.all()) {
            const Trade& trade = trades[id];
            if (trade.weight <= 0 || trade.playerGets.amount <= 0)
                continue;
            const auto portionOf = [&](const MaterialAmount& lot, const char* field) {
                return Portion{itemOf(m_economy.materials, lot.material), static_cast<double>(lot.amount),
                               cellOf(trades, id, {field})};
            };
            Way way{.kind = trade.playerGives.amount > 0 ? Way::Recipe : Way::Source,
                    .name = trades.name(id),
                    .origin = cellOf(trades, id),
                    .outputs = {portionOf(trade.playerGets, "price_factor")}};
            const Id<Material> goods = (trade.villagerBuys ? trade.playerGives : trade.playerGets).material;
            way.priceCell = cellOf(m_economy.materials, goods, {"trade_value"}).address;
            if (way.kind == Way::Recipe)
                way.needs.push_back({{portionOf(trade.playerGives, trade.villagerBuys ? "material" : "price_factor")}});
            way.needs.push_back(gate(itemOf(m_economy.buildings, trade.building), cellOf(trades, id, {"building"})));
            m_graph.ways.push_back(std::move(way));
        }
    }

    void addActivations()
    {
        const Id<Machine> astrolabe = m_economy.astrolabe;
        const auto costCount = static_cast<int>(m_economy.machines[astrolabe].activationCosts.size());
        m_graph.goal = m_graph.addMilestone("the win");
        for (int done = 0; done < m_economy.activationsToWin; ++done) {
            const Origin cost = cellOf(m_economy.machines, astrolabe,
                                       {"activation_costs", std::to_string(std::min(done, costCount - 1))});
            const bool wins = done + 1 == m_economy.activationsToWin;
            Way way{.name = fmt::format("activate the astrolabe ({})", done + 1),
                    .origin = cost,
                    .outputs = {{wins ? *m_graph.goal : activation(done + 1), 1, cost}},
                    .mostRuns = 1};
            addCost(way, m_economy.activationCost(done), cost);
            way.needs.push_back(
                done > 0 ? gate(activation(done), cost)
                         : gate(itemOf(m_economy.machines, astrolabe), {.address = "balance/astrolabe/machine"}));
            m_graph.ways.push_back(std::move(way));
        }
    }

    void addToolTiers()
    {
        for (const Id<Tool> tool : m_economy.tools.all()) {
            const Origin origin = cellOf(m_economy.tools, tool, {"max_material_tier"});
            Way way{.kind = Way::Unlock,
                    .name = "hold " + m_economy.tools.name(tool),
                    .origin = origin,
                    .needs = {gate(itemOf(m_economy.tools, tool), origin)}};
            for (const auto& [tier, item] : m_tiers) {
                if (tier <= m_economy.tools[tool].maxMaterialTier)
                    way.outputs.push_back({item, 1, origin});
            }
            m_graph.ways.push_back(std::move(way));
        }
    }

    Graph& m_graph;
    const EconomyContent& m_economy;
    std::map<int, ItemId> m_tiers;
    std::map<int, ItemId> m_activations;
};

} // namespace

void addBellhold(Graph& graph, const EconomyContent& economy)
{
    BellholdRules(graph, economy).add();
}

} // namespace assay::progression
