#pragma once

// Typed views of the rows that a game reads most. Each is built from a row of a DataRegistry, however partial, and
// takes what is missing from the schema's defaults. The row itself has every other field.

#include "data/data_value.h"

#include <map>

namespace assay {

/// The row's `display_name`, else its id.
std::string displayNameOf(const DataValue& row);

struct MaterialDef {
    std::string id;
    std::string displayName;
    int tier = 0;
    double terrainHp = 0;
    double digSeconds = 0;
    double tradeValue = 0;

    static MaterialDef from(const DataValue& row);
};

struct ToolDef {
    std::string id;
    std::string displayName;
    int maxMaterialTier = 0;
    double digPower = 0;
    double maxDurability = 0;

    static ToolDef from(const DataValue& row);
};

struct RecipeDef {
    std::string id;
    std::string displayName;
    std::string category;
    std::map<std::string, std::int64_t> inputMaterials;
    std::string resultId;
    std::int64_t resultCount = 0;
    double craftSeconds = 0; ///< Before any multiplier.

    static RecipeDef from(const DataValue& row);
};

} // namespace assay
