#include "combat/progress.h"

namespace assay {

void Progress::grantXp(double xp, const Content& content)
{
    m_xp += xp;
    for (auto needed = threshold(content); needed && m_xp >= *needed; needed = threshold(content)) {
        m_xp -= *needed;
        ++m_level;
        ++m_pending;
    }
}

void Progress::grantLevel(const Content& content)
{
    if (const auto needed = threshold(content)) {
        m_xp = std::max(m_xp, *needed);
        grantXp(0, content);
    }
}

std::optional<double> Progress::threshold(const Content& content) const
{
    const std::vector<double>& thresholds = content.levels.thresholds;
    return m_level < std::ssize(thresholds) ? std::optional(thresholds[static_cast<std::size_t>(m_level)])
                                            : std::nullopt;
}

void Progress::openCrateIfDue(const Content& content)
{
    if (m_pending > 0 && !isCrateOpen() && !m_wasClosedByPlayer)
        roll(content);
}

void Progress::openCrate(const Content& content)
{
    if (m_pending > 0)
        m_wasClosedByPlayer = false;
    openCrateIfDue(content);
}

void Progress::closeCrate()
{
    m_wasClosedByPlayer = m_wasClosedByPlayer || isCrateOpen();
    m_offers.clear();
}

void Progress::moveCursor(int steps)
{
    if (const auto count = static_cast<int>(m_offers.size()))
        m_cursor = (m_cursor + steps % count + count) % count;
}

Id<WeaponKind> Progress::pick(int offer, const Content& content)
{
    if (offer < 0 || offer >= std::ssize(m_offers))
        return {};
    const Id<WeaponKind> weapon = m_offers[static_cast<std::size_t>(offer)];
    m_offers.clear();
    --m_pending;
    openCrateIfDue(content);
    return weapon;
}

void Progress::changeContent(const Content& before, const Content& after)
{
    for (Id<WeaponKind>& offer : m_offers)
        offer = after.weapons.idOf(before.weapons.name(offer));
    meetContent(after);
}

void Progress::transfer(const Archive& archive, const Content& content)
{
    archive["random"].random(m_random);
    archive["level"].whole(m_level);
    archive["xp"].number(m_xp, 0);
    archive["offers"].list(m_offers,
                           [&](const Archive& one, Id<WeaponKind>& offer) { one.id(offer, content.weapons); });
    archive["pending"].whole(m_pending, isCrateOpen() ? 1 : 0);
    archive["cursor"].whole(m_cursor, 0,
                            isCrateOpen() ? std::ssize(m_offers) - 1 : std::numeric_limits<std::int16_t>::max());
    archive["was_closed"].flag(m_wasClosedByPlayer);
    if (archive.isReading())
        meetContent(content);
}

void Progress::meetContent(const Content& content)
{
    if (std::ranges::count(m_offers, Id<WeaponKind>()) != 0)
        m_offers.clear();
    grantXp(0, content);
    openCrateIfDue(content);
}

void Progress::hashInto(Hasher& hasher, const Content& content) const
{
    hasher.add(m_random.state(), m_level, m_xp, m_pending, m_cursor, m_wasClosedByPlayer, m_offers.size());
    for (const Id<WeaponKind> offer : m_offers)
        hasher.add(content.weapons.name(offer));
}

void Progress::roll(const Content& content)
{
    const auto isCandidate = [&](Id<WeaponKind> weapon) {
        return content.weapons.contains(weapon) &&
               (content.crates.allowRepeats || std::ranges::count(m_offers, weapon) == 0);
    };
    m_cursor = 0;
    for (std::size_t left = content.weapons.size(); std::ssize(m_offers) < content.crates.offerCount && left > 0;) {
        // Counts its way to the drawn candidate, since a list of them would be an allocation within a tick.
        std::uint32_t index = 0;
        for (std::uint64_t toSkip = m_random.below(left); !isCandidate(Id<WeaponKind>(index)) || toSkip-- > 0;)
            ++index;
        m_offers.emplace_back(index);
        left -= content.crates.allowRepeats ? 0 : 1;
    }
}

} // namespace assay
