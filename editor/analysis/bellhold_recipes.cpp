#include "analysis/bellhold_recipes.h"

#include "content/economy_content.h"

namespace assay {

double CraftTiming::seconds() const
{
    return toSeconds(std::max(1, toTicks(craftTime / craftingSpeed / machineSpeed)));
}

std::optional<CraftTiming> bellholdTiming(const ProjectState& state, const Table& table, RowIndex row)
{
    const DataRegistry* data = state.gameData();
    if (!data || table.name() != Recipe::table)
        return std::nullopt;
    const auto speedOf = [](const DataValue& owner) {
        const double speed = owner["speed_multiplier"].number();
        return speed > 0 ? speed : 1;
    };
    const DataValue recipe = data->recipe(table.id(row));
    return CraftTiming{recipe["craft_time"].number(), speedOf(data->balance("crafting")),
                       speedOf(data->machine(recipe["requires_machine"].text()))};
}

std::vector<JsonPath> bellholdGateFields(const ProjectState& state, const Table& table)
{
    if (!state.gameData() || table.name() != Recipe::table)
        return {};
    return {JsonPath{"requires_astrolabe"}, JsonPath{"max_crafts"}};
}

} // namespace assay
