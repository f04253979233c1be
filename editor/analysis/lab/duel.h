#pragma once

// A tower with one weapon against one kind of enemy. A weapon is always tried on top of the starting weapons, since
// many deal no damage of their own.

#include "analysis/lab/batch.h"
#include "combat/arena.h"

namespace assay {

/// How many tiers of a weapon the trials add.
constexpr int trialTiers = 3;

/// A null id first, for the starting weapons alone.
std::vector<Id<WeaponKind>> weaponsToTry(const Content& content);
ContentPtr withoutWaves(const Content& content);
Arena arenaWith(const ContentPtr& content, std::uint64_t seed, Id<WeaponKind> weapon, int tiers);

struct Duel {
    Id<EnemyKind> enemy;
    int tier = 0;
    int groupSize = 1;
    double mostSeconds = 0;
    bool endsAtFirstDeath = false; ///< Of that kind and tier. Otherwise all offspring must be dead too.
};

/// The seconds that it takes, or `never`. The arena must have no waves.
double playDuel(Arena arena, const Duel& duel);

} // namespace assay
