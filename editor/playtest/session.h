#pragma once

#include "bots/bot.h"
#include "game/timeline.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace assay {

/// A Game played against the clock by a person or a bot, with its timeline. It lives outside any view, so it outlasts
/// the loss of an OpenGL context and works where there is none.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(QObject* parent = nullptr);

    /// Null until there has been content. They stay at one address from then on.
    [[nodiscard]] const Game* game() const { return m_timeline ? &m_timeline->game() : nullptr; }
    [[nodiscard]] const Timeline* timeline() const { return m_timeline ? &*m_timeline : nullptr; }
    /// The current data, which a replay or a rewound game is not yet playing by.
    [[nodiscard]] const Content* content() const { return m_content.get(); }

    /// Takes effect between two ticks, and starts the first game. A game that is over goes back a little, so that its
    /// end can be tried again with the change. A replay goes on with its own data.
    void setContent(std::shared_ptr<const Content> content);

    /// A refusal is also told through `refused`.
    Result<> apply(const Command& command);
    void restart();
    /// Starts again with a scene for one row. See `testScene`.
    Result<> startScene(std::string_view table, const std::string& id);
    /// Pauses, and plays one tick.
    void stepOnce();

    /// Shows any recorded moment. The later ones are kept until the game runs on, which it does with the current data.
    void seek(std::int64_t tick);

    // A file that is refused changes nothing, here or on the disk.
    Result<> saveGameTo(const std::filesystem::path& file) const;
    Result<> loadGameFrom(const std::filesystem::path& file);
    Result<> saveReplayTo(const std::filesystem::path& file) const;
    Result<> watchReplay(const std::filesystem::path& file, bool onCurrentData);
    Result<> watch(const Replay& replay);
    /// Leaves the replay, and plays on from this moment of it with the current data.
    void takeOver();

    /// The bot gives commands as the player does, who may give them too.
    Result<> setBot(const BotChoice& choice);
    void setPaused(bool isPaused);
    /// While nobody can see the game its clock stands still, whether or not it is paused.
    void setWatched(bool isWatched);
    /// So it does while the timeline is being dragged.
    void setSeeking(bool isSeeking);
    void setSpeed(double timesRealTime) { m_speed = timesRealTime; }
    /// Restarts the game if the seed is another.
    void setSeed(std::uint64_t seed);

    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] bool isWatchingReplay() const { return m_isWatchingReplay; }
    [[nodiscard]] const BotChoice& bot() const { return m_botChoice; }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }

Q_SIGNALS:
    /// After every tick, while the Game still holds that tick's events.
    void ticked();
    /// There is something new to draw.
    void changed();
    /// Another run is about to take the place of this one, if there is one.
    void aboutToBegin();
    /// The game is now another, or at another moment.
    void restarted();
    void sceneStarted(const QString& table, const QString& id);
    void contentChanged();
    void pausedChanged(bool isPaused);
    void refused(const QString& reason);
    /// Something that the player should know, such as what a save lacks.
    void noted(const QString& text);

private:
    void begin(Timeline timeline, bool isReplay);
    void meetNewContent();
    void runOnFromHere();
    void releaseKeys();
    [[nodiscard]] bool canAdvance() const;
    void catchUp();
    void playTick();
    void updateClock();

    std::shared_ptr<const Content> m_content;
    std::optional<Timeline> m_timeline;
    BotChoice m_botChoice;
    std::unique_ptr<Bot> m_bot;
    std::uint64_t m_seed = 1;
    double m_speed = 1;
    double m_ticksOwed = 0;
    bool m_isPaused = false;
    bool m_isWatched = true;
    bool m_isSeeking = false;
    bool m_isWatchingReplay = false;
    QTimer m_timer;
    QElapsedTimer m_sinceLastCatchUp;
};

} // namespace assay
