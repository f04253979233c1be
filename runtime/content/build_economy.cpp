#include "content/build_economy.h"

#include "base/hasher.h"
#include "content/content.h"
#include "content/field_reader.h"
#include "data/definitions.h"

#include <cmath>

namespace assay {
namespace {

// A project may loosen its schemas. These are the bounds within which the rules themselves hold.
constexpr int mostOfAnything = 1'000'000;
constexpr int mostAtOnce = 1000;
constexpr int deepestRow = 4096;
constexpr int widestMine = 256;
constexpr NumberRange quantity{.high = 1e9};
constexpr NumberRange divisor{.low = 1e-9, .high = 1e9};
constexpr NumberRange probability{.high = 1};

/// In the order of their enums.
constexpr std::array<std::string_view, 8> materialLookNames{"rock", "ore",  "crystal", "plant",
                                                            "bar",  "coin", "part",    "flask"};
constexpr std::array<std::string_view, 6> machineLookNames{"bench", "oven", "anvil", "wheel", "still", "orrery"};

class EconomyBuilder {
public:
    EconomyBuilder(const DataRegistry& data, Diagnostics& problems) : m_data(data), m_read(data, problems) {}

    EconomyContent build()
    {
        // Rows name each other, so every name is known before any row is read. Later sets read values of earlier ones.
        const auto forEachSet = [this](const auto& visit) {
            EconomyContent& all = m_content;
            std::apply([&](auto&... rows) { (visit(rows), ...); },
                       std::tie(all.materials, all.tools, all.machines, all.recipes, all.layers, all.discoveries,
                                all.buildings, all.trades, all.codes, all.slots, all.cosmetics, all.dyes));
        };
        forEachSet([this](auto& rows) { this->declare(rows); });
        readSettings();
        forEachSet([this](auto& rows) { this->define(rows); });
        return std::move(m_content);
    }

private:
    template <typename Row>
    void declare(RowSet<Row>& rows)
    {
        for (const DataValue& row : m_data.rows(Row::table)) {
            rows.add({.name = row.key(), .displayName = displayNameOf(row), .description = row["description"].text()});
            m_content.version = hashOf(m_content.version, row.address(), fingerprintOf(row));
        }
    }

    template <typename Row>
    void define(RowSet<Row>& rows)
    {
        for (const DataValue& row : m_data.rows(Row::table))
            read(row, rows[rows.idOf(row.key())]);
    }

    template <typename Row>
    Id<Row> resolve(const RowSet<Row>& rows, std::string_view name, const DataValue& at)
    {
        return Id<Row>(m_read.resolve(rows.names(), name, at).value_or(noRowIndex));
    }

    template <typename Row>
    Id<Row> optionalName(const RowSet<Row>& rows, const DataValue& field)
    {
        // A default that names no row is for the economy's rules to report.
        return field.empty() || field.text().empty() ? rows.idOf(field.text()) : resolve(rows, field.text(), field);
    }

    template <typename Row>
    Id<Row> requiredName(const RowSet<Row>& rows, const DataValue& row, std::string_view field)
    {
        const DataValue name = row[field];
        return name.empty() && m_data.hasErrorWithin(row) ? Id<Row>() : resolve(rows, name.text(), name);
    }

    template <typename Row>
    std::vector<Id<Row>> nameList(const RowSet<Row>& rows, const DataValue& list)
    {
        std::vector<Id<Row>> ids;
        for (const DataValue& name : elementsOf(list)) {
            if (const Id<Row> id = resolve(rows, name.text(), name))
                ids.push_back(id);
        }
        return ids;
    }

    /// None where the whole value is at fault, since its parts then mean nothing.
    [[nodiscard]] std::vector<DataValue> elementsOf(const DataValue& value) const
    {
        const bool isFaulted = std::ranges::any_of(m_data.diagnostics(), [&](const Diagnostic& known) {
            return known.severity == Severity::Error && known.address == value.address();
        });
        return isFaulted ? std::vector<DataValue>() : value.children();
    }

    Amounts amounts(const DataValue& map)
    {
        Amounts all;
        for (const DataValue& amount : elementsOf(map)) {
            if (const auto material = resolve(m_content.materials, amount.key(), amount))
                all.push_back({material, m_read.whole(amount, 1, mostOfAnything)});
        }
        std::ranges::sort(all, {}, &Amounts::value_type::material);
        return all;
    }

    MaterialWeights weights(const DataValue& map)
    {
        MaterialWeights all;
        double sum = 0;
        for (const DataValue& weight : elementsOf(map)) {
            const auto material = resolve(m_content.materials, weight.key(), weight);
            if (const double value = m_read.number(weight, quantity); material && value > 0) {
                all.entries.push_back({material, value});
                sum += value;
            }
        }
        // By row and not by name, or renaming a material would change every roll.
        std::ranges::sort(all.entries, {}, &MaterialWeights::Entry::material);
        for (MaterialWeights::Entry& entry : all.entries)
            entry.share /= sum;
        return all;
    }

    Reward reward(const DataValue& value)
    {
        return {amounts(value["materials"]), nameList(m_content.cosmetics, value["cosmetics"]),
                m_read.number(value["xp"], quantity)};
    }

    int ticks(const DataValue& seconds) { return std::max(1, toTicks(m_read.number(seconds, quantity))); }

    void readSettings()
    {
        const DataValue miner = m_data.balance("miner");
        m_content.miner = {.hp = m_read.number(miner["hp"], divisor),
                           .walkTicks = std::max(1, toTicks(1 / m_read.number(miner["walk_speed"], divisor))),
                           .bareHands = {.digPower = m_read.number(miner["hand_dig_power"], divisor)},
                           .healingPerSecond = m_read.number(miner["surface_healing"], quantity),
                           .respawnTicks = ticks(miner["respawn_time"])};
        const DataValue start = m_data.balance("start");
        m_content.start = {amounts(start["materials"]), nameList(m_content.tools, start["tools"]),
                           nameList(m_content.machines, start["machines"])};
        m_content.mineWidth = m_read.whole(m_data.balance("mine")["width"], 1, widestMine);
        m_content.queueLimit = m_read.whole(m_data.balance("crafting")["queue_limit"], 1, mostAtOnce);
        m_content.machinePlots = m_read.whole(m_data.balance("surface")["machine_plots"], 1, mostAtOnce);
        m_content.astrolabe = optionalName(m_content.machines, m_data.balance("astrolabe")["machine"]);
        m_content.activationsToWin = m_read.whole(m_data.balance("astrolabe")["activations_to_win"], 1, mostAtOnce);
        m_content.currency = optionalName(m_content.materials, m_data.balance("trading")["currency"]);
    }

    void read(const DataValue& row, Material& material)
    {
        material = {.color = m_read.color(row["color"]),
                    .look = static_cast<MaterialLook>(m_read.choice(row["look"], materialLookNames)),
                    .tier = m_read.whole(row["material_tier"], 0, mostAtOnce),
                    .terrainHp = m_read.number(row["terrain_hp"], quantity),
                    .digSeconds = m_read.number(row["dig_time"], quantity),
                    .yieldCount = m_read.whole(row["yield_count"], 0, mostAtOnce),
                    .yields = weights(row["yield_weights"]),
                    .tradeValue = m_read.number(row["trade_value"], {.high = mostOfAnything})};
        if (material.yields.entries.empty())
            material.yields.entries.push_back({m_content.materials.idOf(row.key()), 1});
    }

    void read(const DataValue& row, Tool& tool)
    {
        tool = {.color = m_read.color(row["color"]),
                .digPower = m_read.number(row["dig_power"], divisor),
                .maxMaterialTier = m_read.whole(row["max_material_tier"], 0, mostAtOnce),
                .maxDurability = m_read.number(row["max_durability"], divisor),
                .bonusYield = m_read.number(row["bonus_yield"], probability)};
    }

    void read(const DataValue& row, Machine& machine)
    {
        machine = {.color = m_read.color(row["color"]),
                   .look = static_cast<MachineLook>(m_read.choice(row["look"], machineLookNames)),
                   .speedMultiplier = std::max(divisor.low, m_read.number(row["speed_multiplier"], quantity)),
                   .parallelJobs = m_read.whole(row["parallel_jobs"], 1, mostAtOnce)};
        for (const DataValue& cost : elementsOf(row["activation_costs"]))
            machine.activationCosts.push_back(amounts(cost));
    }

    void read(const DataValue& row, Recipe& recipe)
    {
        recipe = {.inputs = amounts(row["input_materials"]),
                  .product = {static_cast<RecipeCategory>(m_read.choice(row["category"], recipeCategoryNames)),
                              row["result"]["id"].text(), m_read.whole(row["result"]["count"], 1, mostAtOnce)},
                  .maxCrafts = m_read.whole(row["max_crafts"], 0, mostOfAnything),
                  .machine = optionalName(m_content.machines, row["requires_machine"]),
                  .activationsNeeded = m_read.whole(row["requires_astrolabe"], 0, mostAtOnce),
                  .discovery = optionalName(m_content.discoveries, row["requires_discovery"])};
        const double speed = recipe.machine ? m_content.machines[recipe.machine].speedMultiplier : 1;
        recipe.craftTicks = std::max(1, toTicks(m_data.craftDuration(row.key()) / speed));
    }

    void read(const DataValue& row, MineLayer& layer)
    {
        layer = {.depthStart = m_read.whole(row["depth_start"], 0, deepestRow),
                 .depthEnd = m_read.whole(row["depth_end"], 0, deepestRow),
                 .color = m_read.color(row["color"]),
                 .hazardPerSecond = m_read.number(row["hazard_damage"], quantity),
                 .materials = weights(row["material_weights"])};
        std::vector<Id<MineLayer>>& byDepth = m_content.layerByDepth;
        byDepth.resize(std::max(byDepth.size(), static_cast<std::size_t>(layer.depthEnd)));
        for (int depth = layer.depthStart; depth < layer.depthEnd; ++depth)
            byDepth[static_cast<std::size_t>(depth)] = m_content.layers.idOf(row.key());
    }

    void read(const DataValue& row, Discovery& discovery)
    {
        discovery = {requiredName(m_content.layers, row, "layer"), m_read.number(row["chance"], probability),
                     reward(row["reward"])};
    }

    void read(const DataValue& row, Building& building)
    {
        building = {.color = m_read.color(row["color"]),
                    .cost = amounts(row["cost"]),
                    .earlier = optionalName(m_content.buildings, row["requires_building"]),
                    .villagerName = row["villager_name"].text(),
                    .firstVisitTicks = ticks(row["first_visit"]),
                    .visitTicks = ticks(row["visit_duration"]),
                    .intervalTicks = ticks(row["visit_interval"]),
                    .offerCount = m_read.whole(row["offer_count"], 1, mostAtOnce)};
    }

    void read(const DataValue& row, Trade& trade)
    {
        const MaterialAmount lot{requiredName(m_content.materials, row, "material"),
                                 m_read.whole(row["amount"], 1, mostOfAnything)};
        const double worth = lot.material ? m_content.materials[lot.material].tradeValue : 0;
        const double factor = m_read.number(row["price_factor"], {.high = mostAtOnce});
        const MaterialAmount price{m_content.currency, std::llround(worth * static_cast<double>(lot.amount) * factor)};
        const bool villagerBuys = row["villager"].text() == "buys";
        trade = {.building = requiredName(m_content.buildings, row, "building"),
                 .villagerBuys = villagerBuys,
                 .playerGives = villagerBuys ? lot : price,
                 .playerGets = villagerBuys ? price : lot,
                 .lots = m_read.whole(row["lots"], 1, mostOfAnything),
                 .weight = m_read.number(row["weight"], quantity)};
    }

    void read(const DataValue& row, GiftCode& code) { code = {reward(row["reward"])}; }

    void read(const DataValue& row, CosmeticSlot& slot)
    {
        slot = {m_content.cosmetics.idOf(m_data.defaultCosmeticForSlot(row.key()))};
    }

    void read(const DataValue& row, Cosmetic& item)
    {
        item = {.slot = requiredName(m_content.slots, row, "slot"),
                .isLocked = row["locked"].flag(),
                .color = m_read.color(row["color"]),
                .accent = m_read.color(row["accent"])};
        for (const DataValue& line : row["pixels"].children()) {
            if (item.pixels.size() < Cosmetic::side)
                item.pixels.push_back(line.text().substr(0, Cosmetic::side));
        }
    }

    void read(const DataValue& row, Dye& dye) { dye = {m_read.color(row["color"]), amounts(row["cost"])}; }

    const DataRegistry& m_data;
    FieldReader m_read;
    EconomyContent m_content;
};

} // namespace

EconomyContent buildEconomy(const DataRegistry& data, Diagnostics& problems)
{
    return EconomyBuilder(data, problems).build();
}

} // namespace assay
