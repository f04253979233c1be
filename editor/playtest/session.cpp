#include "playtest/session.h"

namespace assay {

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
    if (m_game && m_game->outcome() == Outcome::Playing)
        m_game->setContent(m_content);
    else
        restart();
    Q_EMIT contentChanged();
    Q_EMIT changed();
}

Result<> PlaySession::apply(const Command& command)
{
    if (!m_game)
        return Failure{"there is no game yet"};
    Result<> result = m_game->apply(command);
    Q_EMIT changed();
    return result;
}

void PlaySession::restart()
{
    if (!m_content)
        return;
    m_game.emplace(m_content, m_seed);
    updateClock();
    Q_EMIT restarted();
    Q_EMIT changed();
}

void PlaySession::stepOnce()
{
    setPaused(true);
    if (m_game && m_game->outcome() == Outcome::Playing)
        playTick();
    Q_EMIT changed();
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

void PlaySession::setSeed(std::uint64_t seed)
{
    if (std::exchange(m_seed, seed) != seed)
        restart();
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
    } while (--due > 0 && m_game->outcome() == Outcome::Playing && !m_sinceLastCatchUp.hasExpired(workMilliseconds));
    updateClock();
    Q_EMIT changed();
}

void PlaySession::playTick()
{
    m_game->step();
    Q_EMIT ticked();
}

void PlaySession::updateClock()
{
    if (!m_game || m_game->outcome() != Outcome::Playing || m_isPaused || !m_isWatched) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceLastCatchUp.start();
        m_timer.start();
    }
}

} // namespace assay
