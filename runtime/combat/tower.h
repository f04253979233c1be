#pragma once

#include "combat/components.h"
#include "content/archive.h"
#include "content/content.h"

namespace assay {

/// Damage a second, averaged over a sliding window of ticks.
class DamageMeter {
public:
    explicit DamageMeter(int windowTicks = 1) : m_byTick(static_cast<std::size_t>(windowTicks)) {}

    void startTick()
    {
        m_current = m_current + 1 == m_byTick.size() ? 0 : m_current + 1;
        m_byTick[m_current] = 0;
    }

    void add(double damage)
    {
        m_byTick[m_current] += damage;
        m_total += damage;
    }

    /// A new length empties the window, and keeps the total.
    void setWindow(int windowTicks);

    [[nodiscard]] double perSecond() const;
    [[nodiscard]] double total() const { return m_total; }

    void transfer(const Archive& archive);

private:
    std::vector<double> m_byTick;
    std::size_t m_current = 0;
    double m_total = 0;
};

template <typename Kind>
struct Equipped {
    Id<Kind> id;
    int tier = 1;
};

/// What one weapon has done in this game, its statuses and pools included.
struct WeaponTally {
    double damage = 0;
    std::int64_t kills = 0;
};

struct Tower {
    Vec2 position;
    Vec2 aim{0, -1};
    double cooldownTicks = 0; ///< Keeps its fraction, so that any fire rate comes out right on average.
    double hp = 0;
    std::vector<Equipped<WeaponKind>> loadout; ///< In the order they were first equipped.
    std::vector<Equipped<TowerModKind>> mods;

    // These count the hit points that enemies lost to the tower: no overkill, and nothing that a shield took.
    DamageMeter hitMeter;
    DamageMeter overTimeMeter;
    std::vector<WeaponTally> tallies; ///< By the index of a weapon's id.

    // These follow from the content and the equipment: see `refit`.
    double maxHp = 0;
    double range = 0;
    double shotsPerSecond = 0;
    BehaviourList shot; ///< Every weapon's and mod's behaviours, highest priority first.

    /// Works out everything that follows from the content and the equipment. Hit points keep their share.
    void refit(const Content& content);

    /// Zero if it is not equipped.
    [[nodiscard]] int tierOf(Id<WeaponKind> weapon) const;
};

} // namespace assay
