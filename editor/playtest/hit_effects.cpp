#include "playtest/hit_effects.h"

namespace assay {
namespace {

constexpr std::size_t mostRecentHits = 24;
constexpr double flashTicks = 9;
constexpr double numberTicks = 36;

} // namespace

void HitEffects::collect(const Arena& arena)
{
    for (const HitEvent& hit : arena.hits().first(std::min(arena.hits().size(), mostRecentHits))) {
        // Blows that land together read as one.
        const auto same = std::ranges::find_if(m_recent, [&](const RecentHit& recent) {
            return recent.hit.enemy == hit.enemy && arena.tick() - recent.tick < flashTicks;
        });
        if (same != m_recent.end())
            same->hit.amount += hit.amount;
        else
            m_recent.push_back({hit, arena.tick()});
    }
    while (!m_recent.empty() &&
           (m_recent.size() > mostRecentHits || arena.tick() - m_recent.front().tick >= numberTicks))
        m_recent.pop_front();
}

void HitEffects::addFlashes(Frame& frame, const Arena& arena) const
{
    for (const auto& [hit, tick] : m_recent) {
        const double left = 1 - static_cast<double>(arena.tick() - tick) / flashTicks;
        const auto* body = arena.world().find<Body>(hit.enemy);
        if (left > 0)
            frame.push_back(Sprite::glow(body ? body->position : hit.position, 20 + (body ? 1.5 * body->radius : 0),
                                         withOpacity(hit.color, left)));
    }
}

void HitEffects::addNumbers(Overlay& overlay, const ScreenLayout& layout, const Arena& arena) const
{
    for (const auto& [hit, tick] : m_recent) {
        const double age = static_cast<double>(arena.tick() - tick) / numberTicks;
        const QPointF place = layout.camera.toScreen(hit.position) - QPointF(0, 14 + 16 * age);
        if (!layout.arena.adjusted(8, 6, -8, 0).contains(place))
            continue;
        const QString amount = shortNumber(std::round(std::abs(hit.amount) * 10) / 10);
        overlay.text({place - QPointF(30, 8), QSizeF(60, 16)}, hit.amount < 0 ? '+' + amount : amount,
                     {.pixelSize = 11,
                      .color = hit.amount < 0    ? theme::health
                               : hit.amount == 0 ? theme::faint
                                                 : hit.color,
                      .alignment = Qt::AlignCenter,
                      .isBold = true,
                      .opacity = std::clamp(2 - 2 * age, 0.0, 1.0)});
    }
}

} // namespace assay
