#pragma once

#include "analysis/lab/metrics.h"
#include "bots/bot.h"

#include <map>

namespace assay {

struct Measurements {
    std::vector<Metric> metrics;
    std::vector<double> values; ///< One for each.

    void add(Metric metric, double value)
    {
        metrics.push_back(std::move(metric));
        values.push_back(value);
    }
};

struct PlayedRun {
    std::uint64_t hash = 0;
    Measurements measured;
    Diagnostics notices;
};

/// How often a run asks whether it has been cancelled.
constexpr int ticksBetweenPolls = 10 * ticksPerSecond;

/// Watches one game, whoever plays it, and gives its metrics. The content may change on the way.
class RunMeter {
public:
    /// The game must outlive the meter.
    explicit RunMeter(const Game& game);

    /// After each step.
    void observe();
    void addWait(const Wait& wait);

    [[nodiscard]] Measurements read() const;

private:
    void readOverall(Measurements& out) const;
    void readMilestones(Measurements& out) const;
    void readDamage(Measurements& out) const;
    void readWaiting(Measurements& out) const;
    void readMaterials(Measurements& out) const;

    const Game& m_game;
    Goods m_gainedAtStart;
    Goods m_spentAtStart;
    std::map<std::string, double> m_layerSeconds;
    std::map<std::string, double> m_recipeSeconds;
    std::vector<double> m_activationSeconds;
    std::array<std::int64_t, waitReasonNames.size()> m_ticksByReason{};
    std::vector<std::int64_t> m_ticksByMaterial;
};

} // namespace assay
