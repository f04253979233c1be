#include "analysis/lab/weapon_trials.h"

#include "analysis/lab/duel.h"
#include "analysis/lab/overrun.h"

#include <fmt/format.h>

#include <cmath>

namespace assay {
namespace {

Metric weaponMetric(const Content& content, Id<WeaponKind> weapon, std::string_view what, MetricGroup group)
{
    return {fmt::format("{}/{}/{}", WeaponKind::table, escapeStep(content.weapons.name(weapon)), what), {}, group};
}

/// The tower falls to crowds, so holding out says little of what a weapon does to one large enemy.
void addKillSpeeds(const Content& content, std::uint64_t seed, double seconds, Measurements& out)
{
    constexpr int enemyTier = 4;
    constexpr double longestDuel = 60;
    const ContentPtr quiet = withoutWaves(content);
    // The geometric mean, so that a boss that no weapon kills in time does not outweigh the rest.
    const auto typicalSeconds = [&](Id<WeaponKind> weapon) {
        double logarithm = 0;
        for (const Id<EnemyKind> enemy : content.enemies.all()) {
            const Duel duel{enemy, std::min(enemyTier, content.arena.maxTier), 1, std::min(seconds, longestDuel), true};
            const double taken = std::min(playDuel(arenaWith(quiet, seed, weapon, trialTiers), duel), duel.mostSeconds);
            logarithm += std::log(std::max(taken, secondsPerTick)) / static_cast<double>(content.enemies.size());
        }
        return std::exp(logarithm);
    };
    const double unaided = typicalSeconds({});
    for (const Id<WeaponKind> weapon : content.weapons.all())
        out.add(weaponMetric(content, weapon, "kill_speed", MetricGroup::KillSpeed), unaided / typicalSeconds(weapon));
}

} // namespace

std::optional<PlayedRun> playWeaponTrial(const ContentPtr& content, std::uint64_t seed, double seconds,
                                         const std::function<bool()>& goesOn)
{
    PlayedRun run;
    Hasher hasher;
    for (const Id<WeaponKind> weapon : weaponsToTry(*content)) {
        Arena arena = arenaWith(content, seed, weapon, trialTiers);
        while (arena.tick() < toTicks(seconds) && arena.tower().hp > 0 && !isOverrun(arena)) {
            if (arena.tick() % ticksBetweenPolls == 0 && !goesOn())
                return std::nullopt;
            arena.step();
        }
        arena.hashInto(hasher);
        run.notices.insert(run.notices.end(), arena.notices().begin(), arena.notices().end());
        const double held = toSeconds(arena.tick());
        if (weapon)
            run.measured.add(weaponMetric(*content, weapon, "strength", MetricGroup::Strength),
                             held > 0 ? held / run.measured.values.front() : 1);
        else
            run.measured.add({"hold_out_seconds"}, held);
    }
    addKillSpeeds(*content, seed, seconds, run.measured);
    run.hash = hasher.value();
    return run;
}

} // namespace assay
