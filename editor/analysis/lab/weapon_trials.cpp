#include "analysis/lab/weapon_trials.h"

#include "analysis/lab/run_meter.h"
#include "analysis/statistics.h"
#include "base/parallel.h"

#include <fmt/format.h>

#include <mutex>

namespace assay {
namespace {

constexpr int trialTiers = 3;

/// A null id first, for the starting weapons alone.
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

double playDuel(Arena arena, Id<EnemyKind> enemy, int tier, int groupSize)
{
    constexpr double shareOfRange = 0.9;
    constexpr double spreadDegrees = 30;
    const double heading = arena.random().between(0, 360);
    for (int member = 0; member < groupSize; ++member) {
        const Vec2 direction = directionAt(heading + arena.random().between(0, spreadDegrees));
        arena.spawnEnemy(enemy, tier, arena.tower().position + direction * (arena.tower().range * shareOfRange));
    }
    while (arena.tick() < toTicks(DuelPlan::mostSeconds)) {
        arena.step();
        if (arena.world().count<Enemy>() == 0)
            return toSeconds(arena.tick());
    }
    return never;
}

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

/// Calls `visit(position of the behaviour, name, value)` for each of a weapon's numbers.
template <typename Visit>
void forEachParameter(const Content& content, Id<WeaponKind> weapon, const Visit& visit)
{
    std::size_t position = 0;
    const BehaviourList& list = (*content.weapons.make(weapon, trialTiers))->behaviours;
    forEachBehaviour(std::span(list.slots), [&](BehaviourHeader header, std::span<const double> values) {
        const std::vector<Parameter>& parameters = content.behaviours.all()[header.behaviour].parameters;
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (parameters[index].table.empty() && values[index] > 0)
                visit(position, parameters[index].name, values[index]);
        }
        ++position;
    });
}

} // namespace

std::optional<PlayedRun> playWeaponTrial(const ContentPtr& content, std::uint64_t seed, double seconds,
                                         const std::function<bool()>& goesOn)
{
    PlayedRun run;
    Hasher hasher;
    for (const Id<WeaponKind> weapon : weaponsToTry(*content)) {
        Arena arena = arenaWith(content, seed, weapon, trialTiers);
        while (arena.tick() < toTicks(seconds) && arena.tower().hp > 0) {
            if (arena.tick() % ticksBetweenPolls == 0 && !goesOn())
                return std::nullopt;
            arena.step();
        }
        arena.hashInto(hasher);
        run.notices.insert(run.notices.end(), arena.notices().begin(), arena.notices().end());
        const double held = toSeconds(arena.tick());
        if (!weapon) {
            run.measured.add({"hold_out_seconds"}, held);
            continue;
        }
        const std::string name =
            fmt::format("{}/{}/strength", WeaponKind::table, escapeStep(content->weapons.name(weapon)));
        run.measured.add({name, {}, MetricGroup::Strength}, held > 0 ? held / run.measured.values.front() : 1);
    }
    run.hash = hasher.value();
    return run;
}

Result<TimeToKill> measureTimeToKill(const ContentPtr& content, const DuelPlan& plan, const Monitor& monitor)
{
    if (const auto sound = checkDuels(*content, plan); !sound)
        return sound.failure();
    const auto withoutWaves = std::make_shared<Content>(*content);
    withoutWaves->waveTimer.firstDelayTicks = std::numeric_limits<int>::max();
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
        for (std::uint64_t seed = 1; seed <= plan.runs && total != never; ++seed) {
            total +=
                playDuel(arenaWith(withoutWaves, seed, weapons[cell / tierCount / enemies.size()], plan.weaponTiers),
                         enemies[cell / tierCount % enemies.size()], plan.enemyTiers[cell % tierCount], plan.groupSize);
        }
        matrix.seconds[cell] = total / static_cast<double>(plan.runs);
    };
    parallelFor(matrix.seconds.size(), measure, plan.threads);
    return isCancelled ? Failure{"cancelled"} : Result(std::move(matrix));
}

std::optional<OutlyingCell> findOutlyingCell(const Content& content, std::string_view weapon)
{
    constexpr double leastRatio = 3;
    const Id<WeaponKind> suspect = content.weapons.idOf(weapon);
    if (!suspect)
        return std::nullopt;
    std::map<std::string, std::vector<double>> others;
    for (const Id<WeaponKind> other : content.weapons.all()) {
        if (other != suspect)
            forEachParameter(content, other, [&](std::size_t, const std::string& name, double value) {
                others[name].push_back(value);
            });
    }
    OutlyingCell furthest;
    forEachParameter(content, suspect, [&](std::size_t position, const std::string& name, double value) {
        const double ratio = others.contains(name) ? value / percentilesOf(others[name]).p50 : 0;
        if (ratio > furthest.ratio)
            furthest = {fmt::format("{}/{}/behaviours/{}/{}", WeaponKind::table, escapeStep(weapon), position, name),
                        ratio};
    });
    return furthest.ratio >= leastRatio ? std::optional(furthest) : std::nullopt;
}

} // namespace assay
