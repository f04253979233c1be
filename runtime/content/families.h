#pragma once

// The families of content. A factory gives a pointer to values that it owns and that were worked out at load, so
// making something costs no formula and no allocation. An argument outside the range gives the nearest within it.

#include "content/behaviour_list.h"

namespace assay {

struct DamageStats {
    Color color;
    BehaviourList behaviours;
};

struct DamageKind {
    using Argument = int; ///< Potency: the tier of whatever deals the damage.
    using Product = const DamageStats*;
    static constexpr std::string_view noun = "damage type";
    static constexpr std::string_view table = "damage_types";
};

struct StatusStats {
    int tier = 1;
    int durationTicks = 0;
    Color color;
    BehaviourList behaviours;
};

struct StatusKind {
    using Argument = int; ///< Tier.
    using Product = const StatusStats*;
    static constexpr std::string_view noun = "status";
    static constexpr std::string_view table = "statuses";
};

struct PoolStats {
    double radius = 0;
    int lifetimeTicks = 0;
    Color color;
    BehaviourList behaviours;
};

struct PoolKind {
    using Argument = int; ///< Tier.
    using Product = const PoolStats*;
    static constexpr std::string_view noun = "pool";
    static constexpr std::string_view table = "pools";
};

struct WeaponStats {
    Color color;
    BehaviourList behaviours;
};

struct WeaponKind {
    using Argument = int; ///< Tier.
    using Product = const WeaponStats*;
    static constexpr std::string_view noun = "weapon";
    static constexpr std::string_view table = "weapons";
};

struct TowerModStats {
    double fireRateFactor = 1;
    double extraRange = 0;
    double extraHp = 0;
    Color color;
    BehaviourList behaviours;
};

struct TowerModKind {
    using Argument = int; ///< Tier.
    using Product = const TowerModStats*;
    static constexpr std::string_view noun = "tower mod";
    static constexpr std::string_view table = "tower_mods";
};

enum class EnemyShape : std::uint8_t { Circle, Triangle, Diamond, Square, Hexagon, Star };
enum class EffectStyle : std::uint8_t { Fade, Ring, Burst, Arc };

struct DeathEffect {
    EffectStyle style = EffectStyle::Fade;
    Color color;
    int durationTicks = 0;
};

struct EnemyStats {
    int tier = 0;
    double hp = 1;
    double xp = 0;
    double radius = 1;
    double speed = 0;         ///< Units a second.
    double contactDamage = 0; ///< To the tower, a second.
    EnemyShape shape = EnemyShape::Circle;
    Color color;
    DeathEffect deathEffect;
    std::vector<double> resistances; ///< By the index of a damage type's id. Those past the end are zero.
    BehaviourList behaviours;

    [[nodiscard]] double resistanceTo(Id<DamageKind> type) const
    {
        return type.index() < resistances.size() ? resistances[type.index()] : 0;
    }
};

struct EnemyKind {
    using Argument = int; ///< Tier.
    using Product = const EnemyStats*;
    static constexpr std::string_view noun = "enemy";
    static constexpr std::string_view table = "enemies";
};

/// What one row of the waves table adds to one wave.
struct WaveGroup {
    Id<EnemyKind> enemy;
    int count = 0;
    int tier = 0;
    double spreadDegrees = 0;
};

struct WaveKind {
    using Argument = int; ///< The wave's number, from 1.
    using Product = WaveGroup;
    static constexpr std::string_view noun = "wave";
    static constexpr std::string_view table = "waves";
};

/// The tables whose rows a behaviour's parameter can name.
inline constexpr std::array referableTables{DamageKind::table, StatusKind::table, PoolKind::table, EnemyKind::table};

} // namespace assay
