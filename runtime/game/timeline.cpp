#include "game/timeline.h"

#include "game/save_file.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr std::int64_t ticksBetweenMarks = 2 * ticksPerSecond;
constexpr std::size_t mostCheckpoints = 64;

} // namespace

std::string Divergence::describe() const
{
    return fmt::format("it diverges after tick {} ({:.0f} s) and by tick {} ({:.0f} s)", lastMatchingTick,
                       toSeconds(lastMatchingTick), tick, toSeconds(tick));
}

Timeline::Timeline(Game start, Replay record, bool hasFuture)
    : m_game(std::move(start)), m_record(std::move(record)), m_hasFuture(hasFuture), m_checkpoints{{m_game}}
{
}

Timeline::Timeline(std::shared_ptr<const Content> content, std::uint64_t seed)
    : m_game(content, seed), m_record{.content = std::move(content), .seed = seed}, m_hasFuture(false),
      m_checkpoints{{m_game}}
{
}

Result<Timeline> Timeline::of(Replay replay)
{
    Result<LoadedGame> start = replay.startingSave.empty() ? LoadedGame{Game(replay.content, replay.seed)}
                                                           : loadGame(replay.startingSave, replay.content);
    if (!start)
        return Failure{"the replay starts from a save, but " + start.error()};
    replay.end.tick = std::max(replay.end.tick, start->game.tick());
    return Timeline(std::move(start->game), std::move(replay), true);
}

Result<Timeline> Timeline::fromSave(std::string text, std::shared_ptr<const Content> content, std::string& missing)
{
    Result<LoadedGame> start = loadGame(text, content);
    if (!start)
        return start.failure();
    missing = start->whatIsMissing();
    Replay record{.content = std::move(content), .seed = start->game.seed(), .startingSave = std::move(text)};
    return Timeline(std::move(start->game), std::move(record), false);
}

Result<> Timeline::apply(const Command& command)
{
    discardFuture();
    m_beforeReload.reset();
    // Even a refused command is recorded: other data may accept it.
    if (m_game.outcome() == Outcome::Playing)
        m_record.entries.push_back({m_game.tick(), command});
    return m_game.apply(command);
}

void Timeline::setContent(std::shared_ptr<const Content> content)
{
    discardFuture();
    if (m_beforeReload) {
        m_game = *m_beforeReload;
        m_record.entries.pop_back();
    }
    if (content->version() == m_game.content().version()) {
        m_beforeReload.reset();
    } else {
        if (!m_beforeReload)
            m_beforeReload = m_game;
        m_record.entries.push_back({m_game.tick(), content});
    }
    m_game.setContent(std::move(content));
}

void Timeline::discardFuture()
{
    if (!std::exchange(m_hasFuture, false))
        return;
    const std::int64_t now = m_game.tick();
    m_record.rules = rulesVersion; // Every hash that is kept has been made again on the way here.
    m_record.entries.resize(m_nextEntry);
    std::erase_if(m_record.marks, [now](const HashMark& mark) { return mark.tick > now; });
    std::erase_if(m_checkpoints, [now](const Checkpoint& point) { return point.game.tick() > now; });
}

void Timeline::step()
{
    m_beforeReload.reset();
    if (m_hasFuture) {
        playDueEntries();
        if (m_game.tick() >= m_record.end.tick || m_game.outcome() != Outcome::Playing) {
            if (m_game.hash() != m_record.end.hash)
                noteMismatch();
            discardFuture();
            return;
        }
    }
    if (m_game.outcome() != Outcome::Playing)
        return;
    m_game.step();
    markOrCheckHash();
    keepCheckpoint();
}

void Timeline::seek(std::int64_t tick)
{
    m_beforeReload.reset();
    if (!std::exchange(m_hasFuture, true)) {
        m_record.end = {m_game.tick(), m_game.hash()};
        m_nextEntry = m_record.entries.size();
    }
    tick = std::clamp(tick, firstTick(), lastTick());
    const Checkpoint& nearest = *std::prev(
        std::ranges::upper_bound(m_checkpoints, tick, {}, [](const Checkpoint& point) { return point.game.tick(); }));
    if (tick < m_game.tick() || nearest.game.tick() > m_game.tick()) {
        m_game = nearest.game;
        m_nextEntry = nearest.nextEntry;
    }
    while (m_hasFuture && m_game.tick() < tick)
        step();
    if (m_hasFuture)
        playDueEntries();
}

Replay Timeline::replay() const
{
    Replay whole = m_record;
    if (!m_hasFuture)
        whole.end = {m_game.tick(), m_game.hash()};
    return whole;
}

void Timeline::playDueEntries()
{
    const std::vector<ReplayEntry>& entries = m_record.entries;
    for (; m_nextEntry < entries.size() && entries[m_nextEntry].tick <= m_game.tick(); ++m_nextEntry) {
        if (const auto* command = std::get_if<Command>(&entries[m_nextEntry].what))
            (void)m_game.apply(*command);
        else
            m_game.setContent(std::get<std::shared_ptr<const Content>>(entries[m_nextEntry].what));
    }
}

void Timeline::markOrCheckHash()
{
    const std::int64_t now = m_game.tick();
    if (!m_hasFuture) {
        if (now % ticksBetweenMarks == 0)
            m_record.marks.push_back({now, m_game.hash()});
        return;
    }
    const auto mark = std::ranges::lower_bound(m_record.marks, now, {}, &HashMark::tick);
    if (mark == m_record.marks.end() || mark->tick != now)
        return;
    // The new hash replaces the old, so that a run which is taken over from here has a record that holds.
    if (const std::uint64_t hash = m_game.hash(); std::exchange(mark->hash, hash) != hash)
        noteMismatch();
}

void Timeline::noteMismatch()
{
    if (m_divergence)
        return;
    const auto later = std::ranges::lower_bound(m_record.marks, m_game.tick(), {}, &HashMark::tick);
    m_divergence = {later == m_record.marks.begin() ? firstTick() : std::prev(later)->tick, m_game.tick()};
}

/// Checkpoints thin out as the run grows, so their memory is bounded however long it is.
void Timeline::keepCheckpoint()
{
    if (m_game.tick() % m_checkpointInterval != 0 || m_game.tick() <= m_checkpoints.back().game.tick())
        return;
    m_checkpoints.push_back({m_game, m_hasFuture ? m_nextEntry : m_record.entries.size()});
    if (m_checkpoints.size() <= mostCheckpoints)
        return;
    m_checkpointInterval *= 2;
    std::erase_if(m_checkpoints, [this, first = firstTick()](const Checkpoint& point) {
        return point.game.tick() != first && point.game.tick() % m_checkpointInterval != 0;
    });
}

} // namespace assay
