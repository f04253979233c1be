#pragma once

#include "analysis/lab/batch.h"

namespace assay {

struct DuelPlan {
    static constexpr double mostSeconds = 120;

    std::vector<int> enemyTiers{0, 1, 2, 3, 4};
    int weaponTiers = 3; ///< Added to what the tower starts with.
    int groupSize = 1;   ///< How many of the enemy come together.
    std::size_t runs = 3;
    std::size_t threads = 0;
};

/// The mean time from enemies' coming into range until they and all that they leave behind are dead.
struct TimeToKill {
    DuelPlan plan;
    std::vector<std::string> weapons; ///< The first is empty: the starting weapons alone.
    std::vector<std::string> enemies;
    std::vector<double> seconds; ///< `never` where a run took more than `DuelPlan::mostSeconds`.

    [[nodiscard]] double at(std::size_t weapon, std::size_t enemy, std::size_t tierIndex) const
    {
        return seconds[(weapon * enemies.size() + enemy) * plan.enemyTiers.size() + tierIndex];
    }
};

/// Fails for a plan out of range, and if it is cancelled.
Result<TimeToKill> measureTimeToKill(const ContentPtr& content, const DuelPlan& plan, const Monitor& monitor = {});

} // namespace assay
