#include "benchmarks/generated_tables.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace assay::test {
namespace {

using nlohmann::json;

json schemaFor(const char* fields)
{
    json row{{"type", "object"}, {"additionalProperties", false}, {"properties", json::parse(fields)}};
    for (const auto& field : row["properties"].items())
        row["required"].push_back(field.key());
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"type", "object"},
            {"propertyNames", {{"pattern", "^[a-z0-9_]+$"}}},
            {"additionalProperties", row}};
}

std::string materialId(std::int64_t number)
{
    constexpr std::array stems{"tin_ore", "black_sand", "oak_plank", "salt", "river_pearl", "wax", "slate_tile"};
    return fmt::format("{}_{}", stems.at(number % stems.size()), number);
}

TempProject generate(std::int64_t rowCount, TableShape shape)
{
    std::mt19937 random(11);
    const auto upTo = [&](std::int64_t bound) { return static_cast<std::int64_t>(random() % bound); };
    const auto amounts = [&](std::int64_t count) {
        json map;
        for (; count > 0; --count)
            map[materialId(upTo(rowCount / 2))] = 1 + upTo(12);
        return map;
    };
    json materials;
    json recipes;
    for (std::int64_t row = 0; row < rowCount / 2; ++row) {
        materials[materialId(row)] = {{"name", fmt::format("Material number {}", row)},
                                      {"tier", upTo(8)},
                                      {"hardness", 1 + upTo(900)},
                                      {"weight", static_cast<double>(1 + upTo(4000)) / 100},
                                      {"price", static_cast<double>(upTo(90000)) / 100},
                                      {"tint", fmt::format("#{:06x}", upTo(1 << 24))},
                                      {"tags", upTo(2) == 0 ? json{"ore", "heavy"} : json{"plant", "light", "burns"}}};
        json& recipe = recipes[fmt::format("recipe_{}", row)] = {{"name", fmt::format("Recipe number {}", row)},
                                                                 {"station", upTo(2) == 0 ? "forge" : "loom"},
                                                                 {"seconds", static_cast<double>(1 + upTo(600)) / 10},
                                                                 {"takes", amounts(1 + upTo(4))},
                                                                 {"gives", amounts(1 + upTo(2))}};
        if (shape == TableShape::EveryRecipeWrong)
            recipe["takes"][materialId(row).erase(1, 1)] = 1;
    }
    const int indent = shape == TableShape::Minified ? -1 : 2;
    return TempProject({{"project.assay", R"({"tables": {
            "materials": {"files": "materials.json", "schema": "materials.schema.json"},
            "recipes": {"files": "recipes.json", "schema": "recipes.schema.json"}},
          "references": [{"table": "recipes", "path": "/takes/@", "to": "materials"},
                         {"table": "recipes", "path": "/gives/@", "to": "materials"}]})"},
                        {"materials.json", materials.dump(indent)},
                        {"recipes.json", recipes.dump(indent)},
                        {"materials.schema.json", schemaFor(R"({"name": {"type": "string", "minLength": 1},
            "tier": {"type": "integer", "minimum": 0, "maximum": 7}, "hardness": {"type": "integer", "minimum": 1},
            "weight": {"type": "number", "exclusiveMinimum": 0}, "price": {"type": "number", "minimum": 0},
            "tint": {"type": "string", "pattern": "^#[0-9a-f]{6}$"},
            "tags": {"type": "array", "items": {"type": "string"}, "uniqueItems": true}})")
                                                      .dump(2)},
                        {"recipes.schema.json", schemaFor(R"({"name": {"type": "string", "minLength": 1},
            "station": {"enum": ["forge", "loom", "kiln"]}, "seconds": {"type": "number", "exclusiveMinimum": 0},
            "takes": {"type": "object", "minProperties": 1, "additionalProperties": {"type": "integer", "minimum": 1}},
            "gives": {"type": "object", "minProperties": 1, "additionalProperties": {"type": "integer", "minimum": 1}}})")
                                                    .dump(2)}});
}

} // namespace

const TempProject& generatedTables(std::int64_t rowCount, TableShape shape)
{
    static std::map<std::pair<std::int64_t, TableShape>, TempProject> made;
    if (!made.contains({rowCount, shape}))
        made.emplace(std::pair(rowCount, shape), generate(rowCount, shape));
    return made.at({rowCount, shape});
}

} // namespace assay::test
