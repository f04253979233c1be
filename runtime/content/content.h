#pragma once

#include "content/economy_content.h"
#include "content/families.h"
#include "content/registry.h"
#include "data/data_registry.h"

namespace assay {

struct ArenaSettings {
    double width = 0;
    double height = 0;
    int maxTier = 1;
    int effectTicks = 0; ///< How long a splash or an arc is seen.
};

struct TowerSettings {
    double hp = 1;
    double radius = 0;
    double range = 0;
    double shotsPerSecond = 0;
    double shotSpeed = 0;
    double shotRadius = 0;
    int shotLifetimeTicks = 0;
    int meterTicks = 1;
    std::vector<Id<WeaponKind>> startingWeapons;
};

struct WaveSettings {
    int firstDelayTicks = 0;
    int intervalTicks = 1;
    int lastRisingWave = 1; ///< Later waves use this one's counts and tiers.
};

struct LevelSettings {
    std::vector<double> thresholds; ///< The XP that leaves each level. There is no leaving the level past the end.
};

struct CrateSettings {
    int offerCount = 0;
    bool allowRepeats = true;
};

/// Everything that a Game plays by, worked out from the data. Games share it as const, on any number of threads.
class Content {
public:
    DataRegistry data;
    BehaviourCatalogue behaviours;

    Registry<DamageKind> damageTypes;
    Registry<StatusKind> statuses;
    Registry<PoolKind> pools;
    Registry<WeaponKind> weapons;
    Registry<TowerModKind> towerMods;
    Registry<EnemyKind> enemies;
    Registry<WaveKind> waves;

    ArenaSettings arena;
    TowerSettings tower;
    WaveSettings waveTimer;
    LevelSettings levels;
    CrateSettings crates;

    EconomyContent economy;

    /// The names of one of `referableTables`.
    [[nodiscard]] const NameTable& namesOf(std::string_view table) const;

    /// Changes with any row, setting or script that the game uses, and not with the layout of the files.
    [[nodiscard]] std::uint64_t version() const;
};

/// A hash of what is written at `value`, whatever its layout and the order of its members.
std::uint64_t fingerprintOf(const DataValue& value);

} // namespace assay
