#include "game/test_scene.h"

#include "base/text.h"

namespace assay {
namespace {

class SceneBuilder {
public:
    SceneBuilder(const Content& content, std::string id)
        : m_content(content), m_tables(content.economy), m_id(std::move(id))
    {
    }

    std::vector<Command> commands;

    void recipe(std::uint32_t index)
    {
        constexpr int batches = 3;
        const Recipe& recipe = m_tables.recipes[Id<Recipe>(index)];
        if (recipe.machine)
            placeMachine(recipe.machine);
        give(recipe.inputs, batches);
        commands.insert(commands.end(), {UnlockAll{}, CraftRecipe{m_id}});
    }

    void tool(std::uint32_t index)
    {
        const Tool& tool = m_tables.tools[Id<Tool>(index)];
        commands.insert(commands.end(), {GiveItem{{RecipeCategory::Tool, m_id, 1}}, HoldTool{m_id}});
        jumpToLayerWithMost([&](const MineLayer& layer) {
            double hardness = 0;
            for (const auto& [material, share] : layer.materials.entries)
                hardness +=
                    tool.canDig(m_tables.materials[material]) ? share * (m_tables.materials[material].tier + 1) : 0;
            return hardness;
        });
    }

    void material(std::uint32_t index)
    {
        constexpr int handful = 10;
        give({{Id<Material>(index), handful}}, 1);
        giveEveryTool();
        jumpToLayerWithMost([&](const MineLayer& layer) {
            const auto entry =
                std::ranges::find(layer.materials.entries, Id<Material>(index), &MaterialWeights::Entry::material);
            return entry == layer.materials.entries.end() ? 0 : entry->share;
        });
    }

    void layer(std::uint32_t index)
    {
        giveEveryTool();
        commands.emplace_back(JumpToDepth{m_tables.layers[Id<MineLayer>(index)].depthStart});
    }

    void weapon(std::uint32_t /*index*/)
    {
        commands.emplace_back(GrantWeapon{m_id});
        callEarlyWave();
    }

    void towerMod(std::uint32_t /*index*/)
    {
        commands.emplace_back(GrantTowerMod{m_id});
        callEarlyWave();
    }

    void enemy(std::uint32_t /*index*/)
    {
        for (const int tier : {0, 1, 2})
            commands.emplace_back(SpawnEnemy{m_id, tier});
    }

private:
    void give(const Amounts& amounts, int times)
    {
        for (const auto& [material, amount] : amounts)
            commands.emplace_back(GiveItem{
                {RecipeCategory::Material, m_tables.materials.name(material), static_cast<int>(amount) * times}});
    }

    void giveEveryTool()
    {
        for (const Id<Tool> tool : m_tables.tools.all())
            commands.emplace_back(GiveItem{{RecipeCategory::Tool, m_tables.tools.name(tool), 1}});
    }

    void placeMachine(Id<Machine> machine)
    {
        const std::string name = m_tables.machines.name(machine);
        if (std::ranges::count(m_tables.start.machines, machine) == 0)
            commands.insert(commands.end(), {GiveItem{{RecipeCategory::Machine, name, 1}}, PlaceMachine{name}});
    }

    /// Stays on the surface if no layer scores.
    template <typename Score>
    void jumpToLayerWithMost(const Score& score)
    {
        const auto best = std::ranges::max_element(m_tables.layers.all(), {},
                                                   [&](Id<MineLayer> layer) { return score(m_tables.layers[layer]); });
        if (best != m_tables.layers.all().end() && score(m_tables.layers[*best]) > 0)
            commands.emplace_back(JumpToDepth{m_tables.layers[*best].depthStart});
    }

    /// Late enough for several kinds of enemy, and early enough for a new tower.
    void callEarlyWave()
    {
        constexpr int wave = 4;
        commands.emplace_back(JumpToWave{std::min(wave, m_content.waveTimer.lastRisingWave)});
    }

    const Content& m_content;
    const EconomyContent& m_tables;
    std::string m_id;
};

struct SceneKind {
    std::string_view table;
    const NameTable& (*names)(const Content&);
    void (SceneBuilder::*build)(std::uint32_t index);
};

template <auto Family>
const NameTable& combatNames(const Content& content)
{
    return (content.*Family).names();
}

template <auto Rows>
const NameTable& economyNames(const Content& content)
{
    return (content.economy.*Rows).names();
}

constexpr std::array<SceneKind, 7> sceneKinds{{
    {Recipe::table, economyNames<&EconomyContent::recipes>, &SceneBuilder::recipe},
    {Tool::table, economyNames<&EconomyContent::tools>, &SceneBuilder::tool},
    {Material::table, economyNames<&EconomyContent::materials>, &SceneBuilder::material},
    {MineLayer::table, economyNames<&EconomyContent::layers>, &SceneBuilder::layer},
    {WeaponKind::table, combatNames<&Content::weapons>, &SceneBuilder::weapon},
    {TowerModKind::table, combatNames<&Content::towerMods>, &SceneBuilder::towerMod},
    {EnemyKind::table, combatNames<&Content::enemies>, &SceneBuilder::enemy},
}};

} // namespace

bool hasTestScenes(std::string_view table)
{
    return std::ranges::count(sceneKinds, table, &SceneKind::table) > 0;
}

Result<std::vector<Command>> testScene(const Content& content, std::string_view table, const std::string& id)
{
    const auto* kind = std::ranges::find(sceneKinds, table, &SceneKind::table);
    if (kind == sceneKinds.end())
        return Failure{"there is no scene for the rows of " + quote(table)};
    const Result<std::uint32_t> index = kind->names(content).require(id);
    if (!index)
        return index.failure();
    SceneBuilder builder(content, id);
    (builder.*kind->build)(*index);
    return std::move(builder.commands);
}

} // namespace assay
