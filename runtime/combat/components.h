#pragma once

// An enemy is Body + Enemy + Behaviours, a shot Body + Projectile + Behaviours, a pool Body + Pool + Behaviours,
// a status Status + Behaviours, and an animation just that.

#include "combat/vec2.h"
#include "content/families.h"
#include "ecs/entity_id.h"

namespace assay {

/// Who is credited with damage, and so with a kill.
struct Source {
    enum class Side : std::uint8_t { None, Tower, Enemy };

    Side side = Side::None;
    Id<WeaponKind> weapon; ///< Null for what a tower mod or an enemy does.

    bool operator==(const Source&) const = default;
};

struct Body {
    Vec2 position;
    Vec2 velocity; ///< Units a second.
    double radius = 0;
};

struct Enemy {
    const EnemyStats* stats = nullptr; ///< Its kind at its tier: maximum hit points, XP, look, resistances.
    double hp = 0;
    double pace = 1; ///< The share of its speed that it has on its next move.
    Vec2 lastStep;   ///< How far it moved in this tick.
    Id<EnemyKind> kind;
    EntityId firstStatus;
    Source killer;                  ///< The last lethal source.
    std::int32_t ticksUnhurt = 1e9; ///< Since it last took damage, up to this number.
    bool isShielded = false;

    [[nodiscard]] bool isAlive() const { return hp > 0; }
};

struct Projectile {
    std::int64_t birthTick = 0;
    int lifetimeTicks = 0;
    Source source;
    double power = 1; ///< Multiplies the damage of its hits.
    std::uint32_t struckCount = 0;
    std::array<EntityId, 8> lastStruck; ///< So that passing through an enemy is one hit.

    [[nodiscard]] std::span<const EntityId> recentlyStruck() const
    {
        return std::span(lastStruck).first(std::min<std::size_t>(struckCount, lastStruck.size()));
    }
    [[nodiscard]] bool hasStruck(EntityId enemy) const { return std::ranges::count(lastStruck, enemy) != 0; }
};

struct Pool {
    Id<PoolKind> kind;
    int ticksLeft = 0;
    int lifetimeTicks = 0;
    Source source;
    Color color;
};

/// The statuses of one enemy form a chain, which starts at its `firstStatus`.
struct Status {
    Id<StatusKind> kind;
    int tier = 1;
    int ticksLeft = 0;
    int durationTicks = 0;
    EntityId target;
    EntityId next;
    Source source;
    Color color;
};

struct Animation {
    Vec2 position;
    Vec2 end; ///< Where an arc lands.
    double radius = 0;
    int durationTicks = 0;
    int elapsedTicks = 0;
    EffectStyle style = EffectStyle::Fade;
    Color color;
};

/// What is left of an enemy, for death hooks and for whoever counts kills.
struct Corpse {
    EntityId id;
    Vec2 position;
    Id<EnemyKind> kind;
    int tier = 0;
    double xp = 0;
    DeathEffect effect;
    Source killer;
    double radius = 0;
    double overkill = 0; ///< The part of the last blow that was not needed.
};

struct Damage {
    double amount = 0;
    Id<DamageKind> type;
    int potency = 1;
    Source source;
    bool isOverTime = false;
};

/// A hit that landed in this tick, for a view to show. Damage over time makes none.
struct HitEvent {
    EntityId enemy;
    Vec2 position;
    double amount = 0; ///< After resistance and shields; negative if it healed.
    Color color;       ///< Of the damage type.
};

} // namespace assay
