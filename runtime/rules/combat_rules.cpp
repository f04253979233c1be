#include "rules/combat_rules.h"

#include "base/text.h"
#include "combat/arena.h"

#include <fmt/format.h>

namespace assay {
namespace {

void checkResistances(const DataRegistry& data, Diagnostics& problems)
{
    for (const DataValue& enemy : data.rows(EnemyKind::table)) {
        for (const DataValue& resistance : enemy["resistances"].children()) {
            if (resistance.number() <= 1)
                continue;
            problems.push_back(data.problem(Code::GameRule, resistance,
                                            fmt::format("a resistance of {} is above 1, so {} damage heals this enemy",
                                                        resistance.number(), quote(resistance.key())),
                                            Severity::Warning));
        }
    }
}

using KindGraph = std::vector<std::vector<std::uint32_t>>;

/// For each of `kinds`, the kinds that it splits into without dropping a tier. Only those can go on for ever.
KindGraph levelSplits(const Content& content, std::span<const Id<EnemyKind>> kinds, const Behaviour& split, int tier)
{
    const std::size_t count = *split.parameterIndex("count");
    const std::size_t child = *split.parameterIndex("enemy");
    const std::size_t drop = *split.parameterIndex("tiers_down");
    KindGraph children(content.enemies.names().indexCount());
    for (const Id<EnemyKind> kind : kinds) {
        const BehaviourList& behaviours = (*content.enemies.make(kind, tier))->behaviours;
        forEachBehaviour(std::span(behaviours.slots), [&](BehaviourHeader header, std::span<const double> values) {
            if (&content.behaviours.all()[header.behaviour] == &split && values[count] > 0 && values[drop] == 0 &&
                values[child] != noRowIndex)
                children[kind.index()].push_back(static_cast<std::uint32_t>(values[child]));
        });
    }
    return children;
}

/// The kinds round one loop of the graph, or none. A depth-first search with a stack of its own, for long chains.
std::vector<std::uint32_t> findLoop(KindGraph children)
{
    std::vector<bool> isOnPath(children.size());
    std::vector<std::uint32_t> path;
    for (std::uint32_t start = 0; start < children.size(); ++start) {
        for (path.push_back(start); !path.empty();) {
            std::vector<std::uint32_t>& unexplored = children[path.back()];
            isOnPath[path.back()] = !unexplored.empty();
            if (unexplored.empty()) {
                path.pop_back();
                continue;
            }
            const std::uint32_t next = unexplored.back();
            if (isOnPath[next])
                return {std::ranges::find(path, next), path.end()};
            unexplored.pop_back();
            path.push_back(next);
        }
    }
    return {};
}

DataValue splitOf(const DataValue& enemy)
{
    for (const DataValue& use : enemy["behaviours"].children()) {
        if (use["name"].text() == "split")
            return use;
    }
    return enemy;
}

void checkSplitsEnd(const Content& content, Diagnostics& problems)
{
    const Behaviour* split = content.behaviours.find("split");
    if (!split || !split->scriptFile.empty())
        return;
    std::vector<Id<EnemyKind>> kinds = content.enemies.all();
    std::erase_if(kinds, [&](Id<EnemyKind> kind) {
        return hasFaultyBehaviours(content.data, content.data.row(EnemyKind::table, content.enemies.name(kind)),
                                   problems);
    });
    for (int tier = 0; tier <= content.arena.maxTier; ++tier) {
        std::vector<std::string> names;
        for (const std::uint32_t kind : findLoop(levelSplits(content, kinds, *split, tier)))
            names.emplace_back(content.enemies.names().name(kind));
        if (names.empty())
            continue;
        const std::string loop = shorten(fmt::format("{} -> {}", fmt::join(names, " -> "), names.front()), 200);
        problems.push_back(content.data.problem(
            Code::GameRule, splitOf(content.data.row(EnemyKind::table, names.front())),
            fmt::format("this split never ends: at tier {} it goes {} with no drop in tier", tier, loop)));
        return;
    }
}

/// Each group is within the limit by its schema, but a wave is all of its groups.
void checkWavesFit(const Content& content, Diagnostics& problems)
{
    const std::vector<Id<WaveKind>> groups = content.waves.all();
    int lastNew = content.waveTimer.lastRisingWave;
    for (const DataValue& row : content.data.rows(WaveKind::table))
        lastNew = std::max(lastNew, static_cast<int>(std::min<std::int64_t>(row["first_wave"].integer(), 1000)));
    for (int wave = 1; wave <= lastNew; ++wave) {
        std::size_t total = 0;
        for (const Id<WaveKind> group : groups) {
            total += static_cast<std::size_t>(content.waves.make(group, wave)->count);
            if (total <= Arena::maxEntities)
                continue;
            problems.push_back(
                content.data.problem(Code::Limit, content.data.row(WaveKind::table, content.waves.name(group))["count"],
                                     fmt::format("with this group, wave {} has more than the limit of {} enemies", wave,
                                                 Arena::maxEntities)));
            return;
        }
    }
}

} // namespace

void checkCombat(const Content& content, Diagnostics& problems)
{
    checkResistances(content.data, problems);
    checkSplitsEnd(content, problems);
    checkWavesFit(content, problems);
}

bool hasFaultyBehaviours(const DataRegistry& data, const DataValue& row, const Diagnostics& problems)
{
    const std::string address = row["behaviours"].address();
    const auto isWithin = [&](const Diagnostic& problem) {
        return problem.severity == Severity::Error && problem.address.starts_with(address);
    };
    return std::ranges::any_of(problems, isWithin) || std::ranges::any_of(data.diagnostics(), isWithin);
}

} // namespace assay
