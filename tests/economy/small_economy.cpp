#include "economy/small_economy.h"

#include "content/build_economy.h"
#include "rules/economy_rules.h"

namespace assay::test {
namespace {

constexpr std::string_view smallTables = R"({
"materials": {
  "dirt": {"terrain_hp": 10, "dig_time": 1},
  "rock": {"material_tier": 1, "terrain_hp": 20, "dig_time": 2, "yield_count": 2, "yield_weights": {"ore": 3, "gem": 1}},
  "ore": {"trade_value": 2.5}, "gem": {}, "bar": {"trade_value": 10}, "gold": {}},
"tools": {
  "pick": {"dig_power": 40, "max_material_tier": 1, "max_durability": 100},
  "spade": {"dig_power": 50, "max_material_tier": 0, "max_durability": 30}},
"machines": {
  "furnace": {}, "mill": {"speed_multiplier": 2, "parallel_jobs": 2},
  "astrolabe": {"activation_costs": [{"bar": 1}, {"gem": 2}]}},
"recipes": {
  "gem": {"input_materials": {"dirt": 2, "ore": 1}, "result": {"id": "gem", "count": 3}, "craft_time": 1},
  "bar": {"input_materials": {"ore": 2}, "result": {"id": "bar"}, "craft_time": 2, "requires_machine": "furnace"},
  "dust": {"input_materials": {"ore": 1}, "result": {"id": "dirt"}, "craft_time": 2, "requires_machine": "mill"},
  "pick": {"category": "tool", "input_materials": {"bar": 1}, "result": {"id": "pick"}, "requires_astrolabe": 2},
  "furnace": {"category": "machine", "input_materials": {"gem": 1}, "result": {"id": "furnace"},
              "requires_discovery": "map", "max_crafts": 1}},
"layers": {"layers": [
  {"id": "soil", "depth_start": 0, "depth_end": 2, "material_weights": {"dirt": 1}},
  {"id": "deep", "depth_start": 2, "depth_end": 6, "material_weights": {"rock": 1}, "hazard_damage": 50}]},
"discoveries": {"map": {"layer": "deep", "reward": {"materials": {"gold": 5}, "cosmetics": ["crown"], "xp": 7}}},
"buildings": {
  "bell": {"cost": {"dirt": 3}, "first_visit": 1, "visit_duration": 2, "visit_interval": 3, "offer_count": 2},
  "big_bell": {"requires_building": "bell"}},
"trades": {
  "buys_ore": {"building": "bell", "villager": "buys", "material": "ore", "amount": 3, "lots": 2},
  "sells_bar": {"building": "bell", "villager": "sells", "material": "bar", "price_factor": 1.5}},
"codes": {"b5d4045c3f466fa91fe2cc6abe79232a1a57cdf104f7a26e716e0a1e2789df78": {"reward": {"materials": {"gold": 9}}}},
"cosmetics": {
  "slot_order": ["body", "hat"],
  "items": {"cap": {"slot": "hat", "default": true, "color": "#000001"}, "crown": {"slot": "hat", "locked": true},
            "coat": {"slot": "body", "default": true}},
  "dyes": {"red": {"color": "#ff0000", "cost": {"ore": 1}}}},
"balance": {"mine": {"width": 3}, "miner": {"walk_speed": 10, "respawn_time": 1}, "surface": {"machine_plots": 3}}
})";

} // namespace

EconomyContent smallEconomy(std::string_view patch)
{
    auto tables = nlohmann::json::parse(smallTables);
    tables.merge_patch(nlohmann::json::parse(patch));
    std::map<std::string, std::string> files;
    for (const char* combat : {"weapons", "enemies", "waves", "damage_types", "statuses", "pools", "tower_mods"})
        files[std::string(combat) + ".json"] = "{}";
    for (const auto& table : tables.items())
        files[table.key() + ".json"] = table.value().dump();

    const auto data = DataRegistry::fromTexts(std::move(files));
    Diagnostics problems = data.diagnostics();
    EconomyContent content = buildEconomy(data, problems);
    checkEconomy(data, problems);
    if (!problems.empty())
        throw std::runtime_error(toLine(problems.front()));
    return content;
}

std::int64_t SmallRun::stock(std::string_view material) const
{
    return economy.inventory.amount(content.materials.idOf(material));
}

void SmallRun::give(const std::string& material, int amount)
{
    economy.receive({RecipeCategory::Material, material, amount});
    economy.settle();
}

void SmallRun::place(std::string_view machine)
{
    economy.workshop.addCrated(content.machines.idOf(machine), 1);
    if (const Result<> placed = economy.workshop.place(content.machines.idOf(machine), economy.events); !placed)
        throw std::runtime_error(placed.error());
    economy.settle();
}

Result<> SmallRun::craft(std::string_view recipe)
{
    return economy.craft(content.recipes.idOf(recipe));
}

bool SmallRun::isUnlocked(std::string_view recipe) const
{
    return economy.unlocks.isUnlocked(content.recipes.idOf(recipe));
}

void SmallRun::wait(int ticks)
{
    for (economy.settle(); ticks > 0; --ticks) {
        economy.step();
        economy.settle();
    }
}

} // namespace assay::test
