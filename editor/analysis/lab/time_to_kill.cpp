#include "analysis/lab/time_to_kill.h"

#include "analysis/lab/duel.h"
#include "base/parallel.h"

#include <fmt/format.h>

#include <mutex>

namespace assay {
namespace {

Result<> checkDuels(const Content& content, const DuelPlan& plan)
{
    constexpr int mostOfEach = 100;
    const auto isTier = [&](int tier) { return tier >= 0 && tier <= content.arena.maxTier; };
    if (plan.enemyTiers.empty() || !std::ranges::all_of(plan.enemyTiers, isTier) || !isTier(plan.weaponTiers))
        return Failure{fmt::format("a tier must be from 0 to {}", content.arena.maxTier)};
    if (plan.groupSize < 1 || plan.groupSize > mostOfEach || plan.runs < 1 || plan.runs > mostOfEach)
        return Failure{fmt::format("the group and the runs must each be from 1 to {}", mostOfEach)};
    return {};
}

} // namespace

Result<TimeToKill> measureTimeToKill(const ContentPtr& content, const DuelPlan& plan, const Monitor& monitor)
{
    if (const auto sound = checkDuels(*content, plan); !sound)
        return sound.failure();
    const ContentPtr quiet = withoutWaves(*content);
    const std::vector<Id<WeaponKind>> weapons = weaponsToTry(*content);
    const std::vector<Id<EnemyKind>> enemies = content->enemies.all();
    TimeToKill matrix{plan};
    for (const Id<WeaponKind> weapon : weapons)
        matrix.weapons.emplace_back(content->weapons.name(weapon));
    for (const Id<EnemyKind> enemy : enemies)
        matrix.enemies.emplace_back(content->enemies.name(enemy));
    const std::size_t tierCount = plan.enemyTiers.size();
    matrix.seconds.resize(weapons.size() * enemies.size() * tierCount);

    std::mutex mutex;
    std::size_t started = 0;
    bool isCancelled = false;
    const auto goesOn = [&] {
        const std::lock_guard lock(mutex);
        isCancelled = isCancelled || (monitor && !monitor(started++, matrix.seconds.size()));
        return !isCancelled;
    };
    const auto measure = [&](std::size_t cell) {
        double total = goesOn() ? 0 : never;
        const Id<WeaponKind> weapon = weapons[cell / tierCount / enemies.size()];
        const Duel duel{enemies[cell / tierCount % enemies.size()], plan.enemyTiers[cell % tierCount], plan.groupSize,
                        DuelPlan::mostSeconds};
        for (std::uint64_t seed = 1; seed <= plan.runs && total != never; ++seed)
            total += playDuel(arenaWith(quiet, seed, weapon, plan.weaponTiers), duel);
        matrix.seconds[cell] = total / static_cast<double>(plan.runs);
    };
    parallelFor(matrix.seconds.size(), measure, plan.threads);
    return isCancelled ? Failure{"cancelled"} : Result(std::move(matrix));
}

} // namespace assay
