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

struct Tables {
    json materials;
    json recipes;
};

Tables makeTables(std::int64_t rowCount)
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
        recipes[fmt::format("recipe_{}", row)] = {{"name", fmt::format("Recipe number {}", row)},
                                                  {"station", upTo(2) == 0 ? "forge" : "loom"},
                                                  {"seconds", static_cast<double>(1 + upTo(600)) / 10},
                                                  {"takes", amounts(1 + upTo(4))},
                                                  {"gives", amounts(1 + upTo(2))}};
    }
    return {std::move(materials), std::move(recipes)};
}

void editTables(Tables& tables, TableShape shape)
{
    const auto count = std::ssize(tables.recipes);
    for (std::int64_t row = 0; row < count; ++row) {
        const std::string id = fmt::format("recipe_{}", row);
        json& recipe = tables.recipes[id];
        if (shape == TableShape::EveryRowWrong) {
            recipe["takes"][materialId(row).erase(1, 1)] = 1;
            json& material = tables.materials[materialId(row)];
            material["hardnes"] = material["hardness"];
            material.erase("hardness");
        } else if (shape == TableShape::Extended && row % 5 == 0) {
            recipe["name"] = "Renamed";
            if (row % 100 == 0)
                tables.recipes[fmt::format("new_{}", row)] = recipe;
        } else if (shape == TableShape::Rebalanced && row % 10 == 0) {
            recipe["seconds"] = 99.5;
        } else if (shape == TableShape::Rebalanced && row % 50 == 7) {
            tables.recipes.erase(id);
        }
    }
}

TempProject inTinyFiles(const Tables& tables)
{
    TempProject project;
    project.write("project.assay", R"({"tables": {"materials": {"files": "materials/*.json", "rows": ""},
            "recipes": {"files": "recipes/*.json", "rows": ""}},
          "references": [{"table": "recipes", "path": "/takes/@", "to": "materials"}]})");
    for (const auto& [name, table] : {std::pair("materials", &tables.materials), {"recipes", &tables.recipes}}) {
        for (const auto& row : table->items())
            project.write(fmt::format("{}/{}.json", name, row.key()), row.value().dump(2));
    }
    return project;
}

TempProject oneTable(const json& rows, const char* schema, int indent = 2)
{
    return TempProject(
        {{"project.assay", R"({"tables": {"rows": {"files": "rows.json", "schema": "rows.schema.json"}}})"},
         {"rows.json", rows.dump(indent)},
         {"rows.schema.json", schema}});
}

TempProject wideRows(std::int64_t rowCount)
{
    constexpr int rows = 20;
    json table;
    for (std::int64_t value = 0; value < rowCount * 5; ++value)
        table[materialId(value % rows)][fmt::format("field_{}", value / rows)] = value;
    return oneTable(table, R"({"additionalProperties": {"additionalProperties": {"type": "integer"}}})");
}

TempProject deepRows(std::int64_t rowCount)
{
    json row = json::object();
    for (int level = 0; level < 100; ++level)
        row = {{"level", level}, {"next", json::array({row})}};
    json table;
    for (std::int64_t index = 0; index < rowCount / 100; ++index)
        table[materialId(index)] = row;
    return oneTable(table, R"({"additionalProperties": {"$ref": "#/$defs/step"}, "$defs": {"step": {"properties":
        {"level": {"type": "integer"}, "next": {"items": {"$ref": "#/$defs/step"}}}}}})",
                    -1);
}

TempProject uniqueList(const Tables& tables)
{
    json list;
    for (const json* table : {&tables.materials, &tables.recipes})
        std::copy(table->begin(), table->end(), std::back_inserter(list));
    return oneTable({{"all", {{"list", list}}}},
                    R"({"additionalProperties": {"properties": {"list": {"uniqueItems": true}}}})");
}

TempProject declared(const Tables& tables, int indent)
{
    const auto& [materials, recipes] = tables;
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

TempProject generate(std::int64_t rowCount, TableShape shape)
{
    switch (shape) {
    case TableShape::WideRows: return wideRows(rowCount);
    case TableShape::DeepRows: return deepRows(rowCount);
    case TableShape::TinyFiles: return inTinyFiles(makeTables(rowCount / 10));
    case TableShape::UniqueList: return uniqueList(makeTables(rowCount));
    default: break;
    }
    Tables tables = makeTables(rowCount);
    if (shape == TableShape::Undeclared)
        return TempProject({{"materials.json", tables.materials.dump(2)}, {"recipes.json", tables.recipes.dump(2)}});
    editTables(tables, shape);
    return declared(tables, shape == TableShape::Minified ? -1 : 2);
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
