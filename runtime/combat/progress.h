#pragma once

#include "base/random.h"
#include "content/archive.h"
#include "content/content.h"

namespace assay {

/// The player's experience, and the crates of weapons that it earns. The world keeps running while a crate is open.
class Progress {
public:
    explicit Progress(std::uint64_t seed) : m_random(seed, "crates") {}

    /// One grant can cross several levels. Each is a pending level-up.
    void grantXp(double xp, const Content& content);

    /// Just enough XP for the next level.
    void grantLevel(const Content& content);

    /// Opens a crate if a level-up is pending, unless the player closed the last one.
    void openCrateIfDue(const Content& content);

    /// At the player's wish. Does nothing when no level-up is pending.
    void openCrate(const Content& content);

    /// Spends nothing. No crate opens by itself until `openCrate` has opened one.
    void closeCrate();

    /// Wraps round at either end.
    void moveCursor(int steps);

    /// Spends a level-up on the offer, and rolls again if more remain. Null if there is no such offer.
    Id<WeaponKind> pick(int offer, const Content& content);

    /// Keeps the offers by name, and rolls again if one of them is gone.
    void changeContent(const Content& before, const Content& after);

    /// Reading deals with a missing weapon as `changeContent` does.
    void transfer(const Archive& archive, const Content& content);

    void hashInto(Hasher& hasher, const Content& content) const;

    [[nodiscard]] int level() const { return m_level; }
    [[nodiscard]] double xp() const { return m_xp; }
    /// Empty at the highest level.
    [[nodiscard]] std::optional<double> threshold(const Content& content) const;
    [[nodiscard]] int pendingLevelUps() const { return m_pending; }
    [[nodiscard]] bool isCrateOpen() const { return !m_offers.empty(); }
    [[nodiscard]] std::span<const Id<WeaponKind>> offers() const { return m_offers; }
    [[nodiscard]] int cursor() const { return m_cursor; }

private:
    void roll(const Content& content);
    void meetContent(const Content& content);

    Random m_random;
    int m_level = 0;
    double m_xp = 0; ///< Toward the next level.
    int m_pending = 0;
    std::vector<Id<WeaponKind>> m_offers;
    int m_cursor = 0;
    bool m_wasClosedByPlayer = false;
};

} // namespace assay
