#include "analysis/lab/duel.h"

#include "analysis/lab/overrun.h"

namespace assay {

std::vector<Id<WeaponKind>> weaponsToTry(const Content& content)
{
    std::vector<Id<WeaponKind>> weapons = content.weapons.all();
    weapons.insert(weapons.begin(), Id<WeaponKind>());
    return weapons;
}

Arena arenaWith(const ContentPtr& content, std::uint64_t seed, Id<WeaponKind> weapon, int tiers)
{
    Arena arena(content, seed);
    for (int tier = 0; tier < tiers; ++tier)
        arena.equip(weapon);
    return arena;
}

ContentPtr withoutWaves(const Content& content)
{
    const auto quiet = std::make_shared<Content>(content);
    quiet->waveTimer.firstDelayTicks = std::numeric_limits<int>::max();
    return quiet;
}

double playDuel(Arena arena, const Duel& duel)
{
    constexpr double shareOfRange = 0.9;
    constexpr double spreadDegrees = 30;
    const double heading = arena.random().between(0, 360);
    for (int member = 0; member < duel.groupSize; ++member) {
        const Vec2 direction = directionAt(heading + arena.random().between(0, spreadDegrees));
        arena.spawnEnemy(duel.enemy, duel.tier,
                         arena.tower().position + direction * (arena.tower().range * shareOfRange));
    }
    const auto isTheOne = [&](const Corpse& corpse) { return corpse.kind == duel.enemy && corpse.tier == duel.tier; };
    while (arena.tick() < toTicks(duel.mostSeconds) && !isOverrun(arena)) {
        arena.step();
        if (arena.world().count<Enemy>() == 0 ||
            (duel.endsAtFirstDeath && std::ranges::any_of(arena.corpses(), isTheOne)))
            return toSeconds(arena.tick());
    }
    return never;
}

} // namespace assay
