#pragma once

#include "playtest/mine_picture.h"
#include "playtest/overlay.h"

#include <deque>

namespace assay {

/// Turns the economy's events into chips of rock, rising gains and short messages. It is no part of the game's state,
/// and keeps no ids, so it outlasts a change of content.
class MineFeedback {
public:
    /// After each tick.
    void collect(const Game& game);
    /// A message of the window's own, such as why a command was refused.
    void say(const QString& text, Color color, const Game& game);
    void clear() { *this = {}; }

    void addChips(Frame& frame, const MineCamera& camera, const Game& game) const;
    void addGains(Overlay& overlay, const MineCamera& camera, const Game& game) const;
    /// Stacked up from the bottom of `area`.
    void addMessages(Overlay& overlay, const QRectF& area, const Game& game) const;

private:
    struct Dig {
        MineCell cell;
        Color color;
        QString gain;
        std::int64_t tick = 0;
    };
    struct Message {
        QString text;
        Color color;
        std::int64_t tick = 0;
    };

    void collectDig(const Game& game);

    std::deque<Dig> m_digs;
    std::deque<Message> m_messages;
};

} // namespace assay
