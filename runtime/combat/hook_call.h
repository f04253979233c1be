#pragma once

#include "combat/components.h"

namespace assay {

class Arena;

/// What a hook is given. The behaviours of one entity get the same call in turn, so each sees what the earlier ones
/// made of `amount` and `keepsFlying`. The pointers last for the call, and are null where they do not apply.
struct HookCall {
    // As an aggregate it would be cleared as a whole first, which takes longer than most hooks do.
    HookCall(Arena& itsArena, Source itsSource, EntityId itsSelf = {}, Body* itsBody = nullptr)
        : arena(itsArena), self(itsSelf), body(itsBody), source(itsSource)
    {
    }

    Arena& arena;
    EntityId self;              ///< The entity that has the behaviour. Null for a damage type.
    Body* body = nullptr;       ///< That of `self`; for a status or a damage type, that of the enemy.
    Projectile* shot = nullptr; ///< `self`, if it is a shot.
    EntityId target;            ///< The enemy that is hit, touched, hurt or afflicted; an enemy is its own.
    Enemy* enemy = nullptr;     ///< That of `target`.
    Source source;              ///< Whom to credit with what the hook does. In a death hook, the killer.
    const Corpse* corpse = nullptr;
    double amount = 0;        ///< In Damage and Hurt: the damage so far, which the hook may change.
    bool keepsFlying = false; ///< In Hit and Wall: set it, or the shot ends there.
    bool isLingering = false; ///< `self` is a status or a pool.

    // Those of the behaviour being called:
    std::size_t behaviour = 0; ///< Its index in the catalogue.
    int tier = 0;
    const double* parameters = nullptr;
    double* state = nullptr;

    double operator[](NumberParameter parameter) const { return parameters[parameter.index]; }
    double& operator[](StateVariable variable) const { return state[variable.index]; }

    /// Null if the row has been removed since the entity was made. The Arena ignores a null id.
    template <typename Kind>
    Id<Kind> operator[](RowParameter<Kind> parameter) const
    {
        return Id<Kind>(static_cast<std::uint32_t>(parameters[parameter.index]));
    }

    /// Damage of this behaviour's potency and source: a hit from a shot or an enemy, else damage over time.
    [[nodiscard]] Damage damage(double base, Id<DamageKind> type) const
    {
        return {.amount = shot ? base * shot->power : base,
                .type = type,
                .potency = tier,
                .source = source,
                .isOverTime = isLingering};
    }

    void setTarget(EntityId id, Enemy* itsEnemy)
    {
        target = id;
        enemy = itsEnemy;
    }
};

} // namespace assay
