#include "combat/tower.h"

#include <numeric>

namespace assay {
namespace {

struct ShotPart {
    int priority;
    bool isMod;
    std::uint32_t index;
    const BehaviourList* behaviours;
};

/// Equal priorities go by the tables, never by the order of equipping.
BehaviourList assembleShot(std::vector<ShotPart> parts)
{
    std::ranges::sort(parts, {},
                      [](const ShotPart& part) { return std::tuple(-part.priority, part.isMod, part.index); });
    BehaviourList shot;
    for (const ShotPart& part : parts) {
        shot.slots.insert(shot.slots.end(), part.behaviours->slots.begin(), part.behaviours->slots.end());
        shot.hooks |= part.behaviours->hooks;
    }
    return shot;
}

} // namespace

void DamageMeter::setWindow(int windowTicks)
{
    if (std::ssize(m_byTick) == windowTicks)
        return;
    m_byTick.assign(static_cast<std::size_t>(windowTicks), 0);
    m_current = 0;
}

double DamageMeter::perSecond() const
{
    return std::accumulate(m_byTick.begin(), m_byTick.end(), 0.0) / toSeconds(std::ssize(m_byTick));
}

void DamageMeter::transfer(const Archive& archive)
{
    archive["by_tick"].list(m_byTick, [](const Archive& one, double& damage) { one.number(damage, 0); });
    archive["current"].whole(m_current, 0, std::ssize(m_byTick) - 1);
    archive["total"].number(m_total, 0);
}

void Tower::refit(const Content& content)
{
    position = {content.arena.width / 2, content.arena.height / 2};
    range = content.tower.range;
    shotsPerSecond = content.tower.shotsPerSecond;
    double newMaxHp = content.tower.hp;

    std::vector<ShotPart> parts;
    for (auto& [id, tier] : loadout) {
        tier = std::min(tier, content.arena.maxTier);
        parts.push_back(
            {*content.weapons.priority(id), false, id.index(), &(*content.weapons.make(id, tier))->behaviours});
    }
    for (auto& [id, tier] : mods) {
        tier = std::min(tier, content.arena.maxTier);
        const TowerModStats& mod = **content.towerMods.make(id, tier);
        parts.push_back({*content.towerMods.priority(id), true, id.index(), &mod.behaviours});
        shotsPerSecond *= mod.fireRateFactor;
        range += mod.extraRange;
        newMaxHp += mod.extraHp;
    }
    shot = assembleShot(std::move(parts));
    shotsPerSecond = std::min<double>(shotsPerSecond, ticksPerSecond);
    if (shotsPerSecond > 0)
        cooldownTicks = std::min(cooldownTicks, ticksPerSecond / shotsPerSecond);

    if (newMaxHp != maxHp)
        hp = maxHp > 0 ? hp / maxHp * newMaxHp : newMaxHp;
    maxHp = newMaxHp;
    hitMeter.setWindow(content.tower.meterTicks);
    overTimeMeter.setWindow(content.tower.meterTicks);
    tallies.resize(content.weapons.names().indexCount());
}

int Tower::tierOf(Id<WeaponKind> weapon) const
{
    const auto found = std::ranges::find(loadout, weapon, &Equipped<WeaponKind>::id);
    return found == loadout.end() ? 0 : found->tier;
}

} // namespace assay
