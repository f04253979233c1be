#include "support/bellhold.h"

#include "support/paths.h"
#include "support/temp_project.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay::test {
namespace {

constexpr std::string_view quietPatch = R"({
    "balance": {"tower": {"fire_rate": 0}, "waves": {"first_delay": 1000000}},
    "enemies": {"dummy": {"hp": 1000, "radius": 10, "speed": 60, "contact_damage": 0}}})";

const Texts& shippedTexts()
{
    static const Texts texts = [] {
        Texts all;
        const std::filesystem::path folder = sourceDir() / "data";
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                all[entry.path().lexically_relative(folder).generic_string()] = readBytes(entry.path());
        }
        return all;
    }();
    return texts;
}

} // namespace

DataRegistry sampleData(std::initializer_list<std::string_view> patches, const Texts& files)
{
    Texts texts = files;
    texts.insert(shippedTexts().begin(), shippedTexts().end());
    for (const std::string_view patch : patches) {
        const auto tables = nlohmann::ordered_json::parse(patch);
        for (const auto& table : tables.items()) {
            std::string& text = texts.at(table.key() + ".json");
            auto rows = nlohmann::ordered_json::parse(text);
            rows.merge_patch(table.value());
            text = rows.dump(2);
        }
    }
    return DataRegistry::fromTexts(std::move(texts));
}

std::shared_ptr<const Content> contentOf(const DataRegistry& data, const BehaviourCatalogue& compiled)
{
    const CheckedContent checked = checkContent(data, compiled);
    if (!checked.content)
        throw std::runtime_error(whyUnplayable(data, checked));
    return checked.content;
}

std::shared_ptr<const Content> quietContent(std::string_view patch, const Texts& files)
{
    return contentOf(sampleData({quietPatch, patch}, files));
}

Scene Scene::withWeapon(std::string_view behaviours, std::string_view patch, const Texts& files)
{
    const std::string weapon = fmt::format(
        R"({{"balance": {{"tower": {{"starting_weapons": ["test"]}}}}, "weapons": {{"test": {{"behaviours": {}}}}}}})",
        behaviours);
    return Scene(contentOf(sampleData({quietPatch, weapon, patch}, files)));
}

EntityId Scene::put(std::string_view enemy, Vec2 position, int tier)
{
    applyCommands();
    const EntityId id = world().nextId();
    spawnEnemy(*content().enemies.require(enemy), tier, position);
    applyCommands();
    return id;
}

EntityId Scene::shoot(Vec2 position, Vec2 direction)
{
    applyCommands();
    const EntityId id = world().nextId();
    fire(position, direction);
    applyCommands();
    return id;
}

void Scene::hurt(EntityId enemy, double amount, std::string_view type, int potency)
{
    damage(enemy, {amount, *content().damageTypes.require(type), potency, from("impact")});
}

void Scene::run(int ticks)
{
    while (ticks-- > 0)
        step();
}

} // namespace assay::test
