#pragma once

#include "playtest/hud.h"

#include <deque>

namespace assay {

/// The flashes and rising numbers of recent hits. They belong to the view, so they cost a headless game nothing.
class HitEffects {
public:
    /// Call after every tick.
    void collect(const Arena& arena);
    void clear() { m_recent.clear(); }

    void addFlashes(Frame& frame, const Arena& arena) const;
    void addNumbers(Overlay& overlay, const ScreenLayout& layout, const Arena& arena) const;

private:
    struct RecentHit {
        HitEvent hit;
        std::int64_t tick;
    };

    std::deque<RecentHit> m_recent;
};

} // namespace assay
