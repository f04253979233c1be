#pragma once

// The ranges and parameters that several built-in behaviours share.

#include "content/families.h"

namespace assay {

constexpr NumberRange anyAmount{};
constexpr NumberRange anyShare{0, 1};
constexpr NumberRange anyFactor{0, 1000};
constexpr NumberRange anyDistance{0, 1e6};
constexpr NumberRange anySeconds{0, 1e6};
constexpr NumberRange anyCount{0, 1e6, true};

inline RowParameter<DamageKind> declareDamageType(Behaviour& behaviour)
{
    return behaviour.row<DamageKind>({"damage_type", "The kind of damage.", "physical"});
}

inline NumberParameter declareChance(Behaviour& behaviour)
{
    return behaviour.number({"chance", "How likely it is to happen, from 0 to 1.", "1", anyShare});
}

/// The tier of something that the behaviour makes.
inline NumberParameter declareTier(Behaviour& behaviour, std::string description, std::string defaultValue = "tier")
{
    return behaviour.number({"tier", std::move(description), std::move(defaultValue), anyCount});
}

/// Completes a behaviour that leaves a pool where its entity is when `hook` is called.
Behaviour leavingPool(Behaviour self, Hook hook);

} // namespace assay
