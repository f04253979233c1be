#include "data/definitions.h"

namespace assay {

std::string displayNameOf(const DataValue& row)
{
    std::string name = row["display_name"].text();
    return name.empty() ? row.key() : name;
}

MaterialDef MaterialDef::from(const DataValue& row)
{
    return {.id = row.key(),
            .displayName = displayNameOf(row),
            .tier = static_cast<int>(row["material_tier"].integer()),
            .terrainHp = row["terrain_hp"].number(),
            .digSeconds = row["dig_time"].number(),
            .tradeValue = row["trade_value"].number()};
}

ToolDef ToolDef::from(const DataValue& row)
{
    return {.id = row.key(),
            .displayName = displayNameOf(row),
            .maxMaterialTier = static_cast<int>(row["max_material_tier"].integer()),
            .digPower = row["dig_power"].number(),
            .maxDurability = row["max_durability"].number()};
}

RecipeDef RecipeDef::from(const DataValue& row)
{
    RecipeDef recipe{.id = row.key(),
                     .displayName = displayNameOf(row),
                     .category = row["category"].text(),
                     .resultId = row["result"]["id"].text(),
                     .resultCount = row["result"]["count"].integer(),
                     .craftSeconds = row["craft_time"].number()};
    for (const DataValue& input : row["input_materials"].children())
        recipe.inputMaterials[input.key()] = input.integer();
    return recipe;
}

} // namespace assay
