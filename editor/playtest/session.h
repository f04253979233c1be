#pragma once

#include "game/game.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace assay {

/// A Game played against the clock. It lives outside any view, so it outlasts the loss of an OpenGL context and
/// works where there is none.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(QObject* parent = nullptr);

    /// Null until there has been content. It stays at one address from then on.
    [[nodiscard]] const Game* game() const { return m_game ? &*m_game : nullptr; }

    /// Takes effect between two ticks. It starts the first game, and starts again if the last one was lost.
    void setContent(std::shared_ptr<const Content> content);

    Result<> apply(const Command& command);
    void restart();
    /// Pauses, and plays one tick.
    void stepOnce();

    void setPaused(bool isPaused);
    /// While nobody can see the game its clock stands still, whether or not it is paused.
    void setWatched(bool isWatched);
    void setSpeed(double timesRealTime) { m_speed = timesRealTime; }
    /// Restarts the game if the seed is another.
    void setSeed(std::uint64_t seed);

    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }

Q_SIGNALS:
    /// After every tick, while the Game still holds that tick's events.
    void ticked();
    /// There is something new to draw.
    void changed();
    void restarted();
    void contentChanged();
    void pausedChanged(bool isPaused);

private:
    void catchUp();
    void playTick();
    void updateClock();

    std::shared_ptr<const Content> m_content;
    std::optional<Game> m_game;
    std::uint64_t m_seed = 1;
    double m_speed = 1;
    double m_ticksOwed = 0;
    bool m_isPaused = false;
    bool m_isWatched = true;
    QTimer m_timer;
    QElapsedTimer m_sinceLastCatchUp;
};

} // namespace assay
