#include "content/build_content.h"

#include "content/behaviour_reader.h"
#include "content/build_economy.h"
#include "data/definitions.h"

#include <memory>

namespace assay {
namespace {

constexpr int highestTier = 100;
constexpr int highestWave = 1000;
constexpr int highestLevel = 1000;
constexpr NumberRange amountRange{};
constexpr NumberRange positiveRange{.low = 0.001};
constexpr NumberRange lengthRange{.high = 1e6};
constexpr NumberRange timeRange{.high = 1e6};
constexpr NumberRange signedRange{.low = -NumberRange::largest};

/// In the order of their enums.
constexpr std::array<std::string_view, 6> shapeNames{"circle", "triangle", "diamond", "square", "hexagon", "star"};
constexpr std::array<std::string_view, 3> deathStyleNames{"fade", "ring", "burst"};

/// Calls `make` once for each tier, and gives a factory that looks the results up.
template <typename Make>
auto tabulate(const FormulaDomain& domain, Make make)
{
    using Stats = decltype(make(0));
    auto table = std::make_shared<std::vector<Stats>>();
    table->reserve(static_cast<std::size_t>(domain.last - domain.first) + 1);
    for (int tier = domain.first; tier <= domain.last; ++tier)
        table->push_back(make(tier));
    return [table, domain](int tier) -> const Stats* {
        return &(*table)[static_cast<std::size_t>(std::clamp(tier, domain.first, domain.last) - domain.first)];
    };
}

class ContentBuilder {
public:
    ContentBuilder(Content& content, Diagnostics& problems) : m_content(content), m_read(content.data, problems) {}

    /// Every name is registered before any row is read, since enemies name each other and a script may name anything.
    void build()
    {
        declare(m_content.damageTypes);
        declare(m_content.statuses);
        declare(m_content.pools);
        declare(m_content.weapons);
        declare(m_content.towerMods);
        declare(m_content.enemies);
        declare(m_content.waves);

        readArena();
        readTower();
        readProgress();

        define(m_content.damageTypes, &ContentBuilder::readDamageType);
        define(m_content.statuses, &ContentBuilder::readStatus);
        define(m_content.pools, &ContentBuilder::readPool);
        define(m_content.weapons, &ContentBuilder::readWeapon);
        define(m_content.towerMods, &ContentBuilder::readTowerMod);
        define(m_content.enemies, &ContentBuilder::readEnemy);
        define(m_content.waves, &ContentBuilder::readWave);
    }

private:
    template <typename Kind>
    void declare(Registry<Kind>& registry)
    {
        // A repeated id is refused here, and has been reported with the table.
        for (const DataValue& row : m_content.data.rows(Kind::table))
            (void)registry.add({.name = row.key()}, {});
    }

    template <typename Kind, typename Read>
    void define(Registry<Kind>& registry, Read read)
    {
        constexpr int highestPriority = 1'000'000;
        for (const DataValue& row : m_content.data.rows(Kind::table)) {
            const DataValue priority = row["priority"];
            EntryInfo info{.name = row.key(),
                           .displayName = displayNameOf(row),
                           .description = row["description"].text(),
                           .priority = priority.empty() ? 0 : m_read.whole(priority, -highestPriority, highestPriority),
                           .fingerprint = fingerprintOf(row)};
            (void)registry.replace(std::move(info), (this->*read)(row));
        }
    }

    template <typename Kind>
    Id<Kind> resolve(const Registry<Kind>& registry, std::string_view name, const DataValue& at)
    {
        const auto index = m_read.resolve(registry.names(), name, at);
        return index ? Id<Kind>(*index) : Id<Kind>();
    }

    [[nodiscard]] FormulaDomain tiersFrom(int first) const { return {"tier", first, m_content.arena.maxTier}; }

    void readArena()
    {
        constexpr NumberRange side{100, lengthRange.high};
        const DataValue arena = m_content.data.balance("arena");
        m_content.arena = {.width = m_read.number(arena["width"], side),
                           .height = m_read.number(arena["height"], side),
                           .maxTier = m_read.whole(arena["max_tier"], 1, highestTier),
                           .effectTicks = toTicks(m_read.number(arena["effect_duration"], timeRange))};
    }

    void readTower()
    {
        const DataValue tower = m_content.data.balance("tower");
        m_content.tower = {.hp = m_read.number(tower["hp"], positiveRange),
                           .radius = m_read.number(tower["radius"], lengthRange),
                           .range = m_read.number(tower["range"], lengthRange),
                           .shotsPerSecond = m_read.number(tower["fire_rate"], amountRange),
                           .shotSpeed = m_read.number(tower["shot_speed"], {1, lengthRange.high}),
                           .shotRadius = m_read.number(tower["shot_radius"], lengthRange),
                           .shotLifetimeTicks = toTicks(m_read.number(tower["shot_lifetime"], timeRange)),
                           .meterTicks = toTicks(m_read.number(tower["meter_window"], {0.1, 60}))};
        for (const DataValue& name : tower["starting_weapons"].children())
            m_content.tower.startingWeapons.push_back(resolve(m_content.weapons, name.text(), name));
    }

    void readProgress()
    {
        const DataValue waves = m_content.data.balance("waves");
        m_content.waveTimer = {.firstDelayTicks = toTicks(m_read.number(waves["first_delay"], timeRange)),
                               .intervalTicks = toTicks(m_read.number(waves["interval"], {0.1, timeRange.high})),
                               .lastRisingWave = m_read.whole(waves["last_rising_wave"], 1, highestWave)};

        const DataValue levels = m_content.data.balance("levels");
        const int maxLevel = m_read.whole(levels["max_level"], 1, highestLevel);
        const Series threshold = m_read.series(levels["threshold"], {"level", 0, maxLevel - 1}, positiveRange);
        for (int level = 0; level < maxLevel; ++level)
            m_content.levels.thresholds.push_back(threshold[level]);

        const DataValue crates = m_content.data.balance("crates");
        m_content.crates = {.offerCount = m_read.whole(crates["offers"], 1, 5),
                            .allowRepeats = crates["allow_repeats"].flag()};
    }

    Registry<DamageKind>::Factory readDamageType(const DataValue& row)
    {
        const FormulaDomain potencies{"potency", 0, m_content.arena.maxTier};
        const Color color = m_read.color(row["color"]);
        const RowBehaviours behaviours(row, DamageKind::table, potencies, m_content, m_read);
        return tabulate(potencies, [&](int potency) { return DamageStats{color, behaviours.at(potency)}; });
    }

    Registry<StatusKind>::Factory readStatus(const DataValue& row)
    {
        const FormulaDomain tiers = tiersFrom(1);
        const Series duration = m_read.series(row["duration"], tiers, timeRange);
        const Color color = m_read.color(row["color"]);
        const RowBehaviours behaviours(row, StatusKind::table, tiers, m_content, m_read);
        return tabulate(tiers, [&](int tier) {
            return StatusStats{tier, toTicks(duration[tier]), color, behaviours.at(tier)};
        });
    }

    Registry<PoolKind>::Factory readPool(const DataValue& row)
    {
        const FormulaDomain tiers = tiersFrom(1);
        const Series radius = m_read.series(row["radius"], tiers, lengthRange);
        const Series duration = m_read.series(row["duration"], tiers, timeRange);
        const Color color = m_read.color(row["color"]);
        const RowBehaviours behaviours(row, PoolKind::table, tiers, m_content, m_read);
        return tabulate(tiers, [&](int tier) {
            return PoolStats{radius[tier], toTicks(duration[tier]), color, behaviours.at(tier)};
        });
    }

    Registry<WeaponKind>::Factory readWeapon(const DataValue& row)
    {
        const FormulaDomain tiers = tiersFrom(1);
        const Id<WeaponKind> id = m_content.weapons.idOf(row.key());
        const Color color = m_read.color(row["color"]);
        const RowBehaviours behaviours(row, WeaponKind::table, tiers, m_content, m_read);
        return tabulate(tiers, [&](int tier) { return WeaponStats{color, behaviours.at(tier, id)}; });
    }

    Registry<TowerModKind>::Factory readTowerMod(const DataValue& row)
    {
        const FormulaDomain tiers = tiersFrom(1);
        const Series fireRate = m_read.series(row["fire_rate_multiplier"], tiers, {0.001, 1000});
        const Series range = m_read.series(row["extra_range"], tiers, lengthRange);
        const Series hp = m_read.series(row["extra_hp"], tiers, amountRange);
        const Color color = m_read.color(row["color"]);
        const RowBehaviours behaviours(row, TowerModKind::table, tiers, m_content, m_read);
        return tabulate(tiers, [&](int tier) {
            return TowerModStats{fireRate[tier], range[tier], hp[tier], color, behaviours.at(tier)};
        });
    }

    /// The part of an enemy that is the same at every tier.
    EnemyStats readEnemyTraits(const DataValue& row)
    {
        const DataValue effect = row["death_effect"];
        EnemyStats traits{.shape = static_cast<EnemyShape>(m_read.choice(row["shape"], shapeNames)),
                          .color = m_read.color(row["color"]),
                          .deathEffect = {static_cast<EffectStyle>(m_read.choice(effect["style"], deathStyleNames)),
                                          m_read.color(effect["color"]),
                                          toTicks(m_read.number(effect["duration"], timeRange))}};
        for (const DataValue& resistance : row["resistances"].children()) {
            if (const auto type = resolve(m_content.damageTypes, resistance.key(), resistance)) {
                traits.resistances.resize(m_content.damageTypes.size());
                traits.resistances[type.index()] = m_read.number(resistance, signedRange);
            }
        }
        return traits;
    }

    Registry<EnemyKind>::Factory readEnemy(const DataValue& row)
    {
        const FormulaDomain tiers = tiersFrom(0);
        const EnemyStats traits = readEnemyTraits(row);
        const Series hp = m_read.series(row["hp"], tiers, positiveRange);
        const Series xp = m_read.series(row["xp"], tiers, amountRange);
        const Series radius = m_read.series(row["radius"], tiers, {0.1, lengthRange.high});
        const Series speed = m_read.series(row["speed"], tiers, lengthRange);
        const Series contactDamage = m_read.series(row["contact_damage"], tiers, amountRange);
        const RowBehaviours behaviours(row, EnemyKind::table, tiers, m_content, m_read);
        return tabulate(tiers, [&](int tier) {
            EnemyStats stats = traits;
            stats.tier = tier;
            stats.hp = hp[tier];
            stats.xp = xp[tier];
            stats.radius = radius[tier];
            stats.speed = speed[tier];
            stats.contactDamage = contactDamage[tier];
            stats.behaviours = behaviours.at(tier);
            return stats;
        });
    }

    Registry<WaveKind>::Factory readWave(const DataValue& row)
    {
        const Id<EnemyKind> enemy = resolve(m_content.enemies, row["enemy"].text(), row["enemy"]);
        const int first = m_read.whole(row["first_wave"], 1, highestWave);
        const int last = m_read.whole(row["last_wave"], 0, highestWave);
        const int every = m_read.whole(row["every"], 1, highestWave);
        const double spread = m_read.number(row["spread"], {0, 360});
        if (last != 0 && last < first)
            m_read.report(Code::GameRule, row["last_wave"], "this is before first_wave, so the group never comes",
                          Severity::Warning);

        const int lastRising = m_content.waveTimer.lastRisingWave;
        const FormulaDomain waves{"wave", first, std::max(first, last == 0 ? lastRising : std::min(last, lastRising))};
        const Series count = m_read.series(row["count"], waves, {0, 1e6, true}, {}, every);
        const Series tier = m_read.series(row["tier"], waves, {0, 1e6, true}, {}, every);
        return [=, maxTier = m_content.arena.maxTier](int wave) {
            const bool comes = wave >= first && (last == 0 || wave <= last) && (wave - first) % every == 0;
            return WaveGroup{enemy, comes ? static_cast<int>(count[wave]) : 0,
                             std::min(static_cast<int>(tier[wave]), maxTier), spread};
        };
    }

    Content& m_content;
    FieldReader m_read;
};

} // namespace

Content buildContent(const DataRegistry& data, BehaviourCatalogue behaviours, Diagnostics& problems)
{
    Content content{.data = data, .behaviours = std::move(behaviours)};
    ContentBuilder(content, problems).build();
    content.economy = buildEconomy(data, problems);
    return content;
}

} // namespace assay
