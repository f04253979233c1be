#include "analysis/lab/run_meter.h"

#include <fmt/format.h>

namespace assay {
namespace {

std::string metricOfRow(std::string_view table, std::string_view id, std::string_view what)
{
    return fmt::format("{}/{}/{}", table, escapeStep(id), what);
}

template <typename Values>
double valueOr(const Values& values, const std::string& name, double fallback)
{
    const auto found = values.find(name);
    return found == values.end() ? fallback : static_cast<double>(found->second);
}

/// All that was gained and is neither in stock nor in a gravestone.
std::int64_t spentOf(const Game& game, Id<Material> material)
{
    const Economy& economy = game.economy();
    std::int64_t spent = economy.statistics.gained[material] - economy.inventory.amount(material);
    for (const Gravestone& gravestone : game.mine().gravestones()) {
        if (const auto held = gravestone.goods.find(economy.content->materials.name(material));
            held != gravestone.goods.end())
            spent -= held->second;
    }
    return spent;
}

} // namespace

RunMeter::RunMeter(const Game& game) : m_game(game)
{
    const RowSet<Material>& materials = game.content().economy.materials;
    for (const Id<Material> material : materials.all()) {
        m_gainedAtStart[materials.name(material)] = game.economy().statistics.gained[material];
        m_spentAtStart[materials.name(material)] = spentOf(game, material);
    }
}

void RunMeter::observe()
{
    const EconomyContent& content = m_game.content().economy;
    const double now = toSeconds(m_game.tick());
    for (const GameEvents::Event& event : m_game.events().all()) {
        if (const auto* reached = std::get_if<LayerReached>(&event))
            m_layerSeconds.try_emplace(content.layers.name(reached->layer), now);
        else if (const auto* crafted = std::get_if<CraftFinished>(&event))
            m_recipeSeconds.try_emplace(content.recipes.name(crafted->recipe), now);
    }
    while (std::ssize(m_activationSeconds) < m_game.economy().workshop.activations())
        m_activationSeconds.push_back(now);
}

void RunMeter::addWait(const Wait& wait)
{
    ++m_ticksByReason[static_cast<std::size_t>(wait.reason)];
    if (!wait.material)
        return;
    if (wait.material.index() >= m_ticksByMaterial.size())
        m_ticksByMaterial.resize(wait.material.index() + 1);
    ++m_ticksByMaterial[wait.material.index()];
}

Measurements RunMeter::read() const
{
    Measurements out;
    readOverall(out);
    readMilestones(out);
    readDamage(out);
    readWaiting(out);
    readMaterials(out);
    return out;
}

void RunMeter::readOverall(Measurements& out) const
{
    const Arena& arena = m_game.arena();
    const Economy& economy = m_game.economy();
    out.add({"won", MetricKind::Share}, m_game.outcome() == Outcome::Won ? 1 : 0);
    out.add({"survival_seconds"}, toSeconds(m_game.tick()));
    out.add({"lost", MetricKind::Share}, m_game.outcome() == Outcome::Lost ? 1 : 0);
    out.add({"wave"}, arena.wave());
    out.add({"level"}, m_game.progress().level());
    out.add({"kills"}, static_cast<double>(arena.kills()));
    out.add({"tower_hp"}, arena.tower().hp);
    out.add({"hit_damage"}, arena.tower().hitMeter.total());
    out.add({"over_time_damage"}, arena.tower().overTimeMeter.total());
    out.add({"activations"}, economy.workshop.activations());
    out.add({"depth"}, std::max(m_game.mine().deepestDepth(), 0));
    out.add({"cells_dug"}, static_cast<double>(economy.statistics.cellsDug));
    out.add({"miner_deaths"}, static_cast<double>(economy.statistics.deaths));
}

void RunMeter::readMilestones(Measurements& out) const
{
    constexpr int mostSteps = 100;
    const EconomyContent& content = m_game.content().economy;
    for (const Id<MineLayer> layer : content.layers.all()) {
        const std::string id = content.layers.name(layer);
        out.add({metricOfRow(MineLayer::table, id, "reached_seconds"), MetricKind::Milestone, MetricGroup::Progress},
                valueOr(m_layerSeconds, id, never));
    }
    for (int step = 0; step < std::min(content.activationsToWin, mostSteps); ++step) {
        out.add({fmt::format("astrolabe/{}/reached_seconds", step + 1), MetricKind::Milestone, MetricGroup::Progress},
                step < std::ssize(m_activationSeconds) ? m_activationSeconds[step] : never);
    }
    for (const Id<Recipe> recipe : content.recipes.all()) {
        const std::string id = content.recipes.name(recipe);
        out.add({metricOfRow(Recipe::table, id, "crafted_seconds"), MetricKind::Milestone, MetricGroup::Recipes},
                valueOr(m_recipeSeconds, id, never));
    }
}

void RunMeter::readDamage(Measurements& out) const
{
    const Registry<WeaponKind>& weapons = m_game.content().weapons;
    const Tower& tower = m_game.arena().tower();
    const double total = tower.hitMeter.total() + tower.overTimeMeter.total();
    for (const Id<WeaponKind> weapon : weapons.all()) {
        out.add({metricOfRow(WeaponKind::table, weapons.name(weapon), "damage_share"), {}, MetricGroup::Damage},
                total > 0 ? tower.tallies[weapon.index()].damage / total : 0);
    }
}

void RunMeter::readWaiting(Measurements& out) const
{
    for (std::size_t reason = 0; reason < waitReasonNames.size(); ++reason) {
        if (static_cast<WaitReason>(reason) != WaitReason::Material)
            out.add({fmt::format("waiting/{}_seconds", waitReasonNames[reason]), {}, MetricGroup::Waiting},
                    toSeconds(m_ticksByReason[reason]));
    }
    const RowSet<Material>& materials = m_game.content().economy.materials;
    for (const Id<Material> material : materials.all()) {
        out.add({metricOfRow(Material::table, materials.name(material), "waiting_seconds"), {}, MetricGroup::Waiting},
                material.index() < m_ticksByMaterial.size() ? toSeconds(m_ticksByMaterial[material.index()]) : 0);
    }
}

void RunMeter::readMaterials(Measurements& out) const
{
    const RowSet<Material>& materials = m_game.content().economy.materials;
    for (const Id<Material> material : materials.all()) {
        const std::string id = materials.name(material);
        out.add({metricOfRow(Material::table, id, "income"), {}, MetricGroup::Income},
                static_cast<double>(m_game.economy().statistics.gained[material]) - valueOr(m_gainedAtStart, id, 0));
        out.add({metricOfRow(Material::table, id, "spending"), {}, MetricGroup::Spending},
                static_cast<double>(spentOf(m_game, material)) - valueOr(m_spentAtStart, id, 0));
    }
}

} // namespace assay
