#include "playtest/session.h"

#include "game/save_file.h"
#include "game/test_scene.h"
#include "io/folder.h"
#include "playtest/overlay.h"
#include "rules/rules.h"

namespace assay {
namespace {

Failure noGameYet()
{
    return {"there is no game yet"};
}

} // namespace

PlaySession::PlaySession(QObject* parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &PlaySession::catchUp);
}

void PlaySession::setContent(std::shared_ptr<const Content> content)
{
    if (!content)
        return;
    m_content = std::move(content);
    if (!m_timeline)
        restart();
    else if (!m_isWatchingReplay)
        meetNewContent();
    updateClock();
    Q_EMIT contentChanged();
    Q_EMIT changed();
}

Result<> PlaySession::apply(const Command& command)
{
    if (!m_timeline)
        return noGameYet();
    if (!m_isWatchingReplay && m_timeline->hasFuture())
        runOnFromHere();
    Result<> result = m_isWatchingReplay ? Failure{"this is a replay; take over to play"} : m_timeline->apply(command);
    if (!result)
        Q_EMIT refused(asSentence(result.error()));
    updateClock();
    Q_EMIT changed();
    return result;
}

void PlaySession::restart()
{
    if (m_content)
        begin(Timeline(m_content, m_seed), false);
}

Result<> PlaySession::startScene(std::string_view table, const std::string& id)
{
    const Result<std::vector<Command>> commands = m_content ? testScene(*m_content, table, id) : noGameYet();
    if (!commands)
        return commands.failure();
    restart();
    for (const Command& command : *commands)
        (void)apply(command);
    setPaused(false);
    Q_EMIT sceneStarted(toQString(table), toQString(id));
    return {};
}

void PlaySession::stepOnce()
{
    setPaused(true);
    if (canAdvance())
        playTick();
    Q_EMIT changed();
}

void PlaySession::seek(std::int64_t tick)
{
    if (!m_timeline)
        return;
    m_timeline->seek(tick);
    updateClock();
    Q_EMIT restarted();
    Q_EMIT changed();
}

Result<> PlaySession::saveGameTo(const std::filesystem::path& file) const
{
    return m_timeline ? writeGameFile(saveKind, file, saveText(*game())) : noGameYet();
}

Result<> PlaySession::loadGameFrom(const std::filesystem::path& file)
{
    std::string missing;
    Result<std::string> text = m_content ? readFile(file) : noGameYet();
    Result<Timeline> loaded = text ? Timeline::fromSave(std::move(*text), m_content, missing) : text.failure();
    if (!loaded)
        return loaded.failure();
    begin(std::move(*loaded), false);
    releaseKeys();
    if (!missing.empty())
        Q_EMIT noted(asSentence(missing));
    return {};
}

Result<> PlaySession::saveReplayTo(const std::filesystem::path& file) const
{
    return m_timeline ? writeGameFile(replayKind, file, replayText(m_timeline->replay())) : noGameYet();
}

Result<> PlaySession::watchReplay(const std::filesystem::path& file, bool onCurrentData)
{
    const Result<std::string> text = m_content ? readFile(file) : noGameYet();
    const Result<Replay> replay = text ? parseReplay(*text, playableContent) : text.failure();
    return replay ? watch(onCurrentData ? replay->triedOn(m_content) : *replay) : replay.failure();
}

Result<> PlaySession::watch(const Replay& replay)
{
    Result<Timeline> timeline = Timeline::of(replay);
    if (!timeline)
        return timeline.failure();
    begin(std::move(*timeline), true);
    setPaused(false);
    if (const std::string caveat = replay.caveat(); !caveat.empty())
        Q_EMIT noted(asSentence(caveat));
    return {};
}

void PlaySession::takeOver()
{
    if (!std::exchange(m_isWatchingReplay, false))
        return;
    runOnFromHere();
    updateClock();
    Q_EMIT changed();
}

Result<> PlaySession::setBot(const BotChoice& choice)
{
    Result<std::unique_ptr<Bot>> made = makeBot(choice, m_seed);
    if (!made)
        return made.failure();
    m_botChoice = choice;
    m_bot = std::move(*made);
    Q_EMIT changed();
    return {};
}

void PlaySession::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    updateClock();
    Q_EMIT pausedChanged(isPaused);
    Q_EMIT changed();
}

void PlaySession::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    updateClock();
}

void PlaySession::setSeeking(bool isSeeking)
{
    m_isSeeking = isSeeking;
    updateClock();
}

void PlaySession::setSeed(std::uint64_t seed)
{
    if (std::exchange(m_seed, seed) != seed)
        restart();
}

void PlaySession::begin(Timeline timeline, bool isReplay)
{
    Q_EMIT aboutToBegin();
    m_timeline = std::move(timeline);
    m_isWatchingReplay = isReplay;
    m_seed = game()->seed();
    (void)setBot(m_botChoice); // It has been accepted before, and now takes the new seed.
    updateClock();
    Q_EMIT restarted();
    Q_EMIT changed();
}

void PlaySession::meetNewContent()
{
    constexpr int retriedTicks = 30 * ticksPerSecond;
    if (game()->outcome() != Outcome::Playing)
        seek(game()->tick() - retriedTicks);
    if (m_timeline->hasFuture())
        runOnFromHere();
    else
        m_timeline->setContent(m_content);
}

void PlaySession::runOnFromHere()
{
    m_timeline->setContent(m_content);
    releaseKeys();
}

/// A key that was down at a recorded moment is not down now.
void PlaySession::releaseKeys()
{
    if (game()->mine().miner().steering != Heading::None)
        (void)m_timeline->apply(Steer{Heading::None});
}

bool PlaySession::canAdvance() const
{
    return m_timeline && (m_isWatchingReplay ? m_timeline->hasFuture() : game()->outcome() == Outcome::Playing);
}

/// A game too heavy for its speed runs slower, rather than holding up the window or racing to make up lost time.
void PlaySession::catchUp()
{
    constexpr double longestGapSeconds = 0.25;
    constexpr qint64 workMilliseconds = 12;
    const double gap = std::min(static_cast<double>(m_sinceLastCatchUp.nsecsElapsed()) / 1e9, longestGapSeconds);
    m_sinceLastCatchUp.start();
    m_ticksOwed += gap * m_speed * ticksPerSecond;
    if (m_ticksOwed < 1)
        return;

    auto due = static_cast<int>(m_ticksOwed);
    m_ticksOwed -= due;
    do {
        playTick();
    } while (--due > 0 && canAdvance() && !m_sinceLastCatchUp.hasExpired(workMilliseconds));
    updateClock();
    Q_EMIT changed();
}

void PlaySession::playTick()
{
    if (!m_isWatchingReplay) {
        if (m_timeline->hasFuture())
            runOnFromHere();
        for (const Command& command : m_bot->decide(*game()))
            (void)m_timeline->apply(command);
    }
    const std::int64_t before = game()->tick();
    m_timeline->step();
    if (game()->tick() != before)
        Q_EMIT ticked();
}

void PlaySession::updateClock()
{
    if (!canAdvance() || m_isPaused || !m_isWatched || m_isSeeking) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceLastCatchUp.start();
        m_timer.start();
    }
}

} // namespace assay
