#include "playtest/run_log.h"

#include <QDateTime>

#include <fmt/format.h>

namespace assay {
namespace {

std::filesystem::path newReplayPath(const std::filesystem::path& folder, std::uint64_t seed)
{
    const std::string stem =
        fmt::format("{}-seed{}", QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss").toStdString(), seed);
    std::error_code error;
    std::filesystem::path file = folder / fmt::format("{}.bellreplay", stem);
    for (int attempt = 2; exists(file, error); ++attempt)
        file = folder / fmt::format("{}-{}.bellreplay", stem, attempt);
    return file;
}

} // namespace

RunLog::RunLog(PlaySession& session, std::filesystem::path folder) : m_session(session), m_folder(std::move(folder))
{
    constexpr qint64 msBetweenWrites = 30'000;
    connect(&session, &PlaySession::ticked, this, [this] {
        if (m_file.empty() || m_sinceWritten.hasExpired(msBetweenWrites) ||
            m_session.game()->outcome() != Outcome::Playing)
            write();
    });
    connect(&session, &PlaySession::aboutToBegin, this, [this] {
        write();
        m_file.clear();
    });
}

RunLog::~RunLog()
{
    write();
}

void RunLog::write()
{
    const Timeline* timeline = m_session.timeline();
    if (!timeline || m_session.isWatchingReplay() || timeline->lastTick() == timeline->firstTick())
        return;
    if (m_file.empty())
        m_file = newReplayPath(m_folder, timeline->game().seed());
    m_sinceWritten.start();
    if (const Result<> written = m_session.saveReplayTo(m_file); !written)
        Q_EMIT m_session.noted(tr("The replay was not saved: %1").arg(QString::fromStdString(written.error())));
}

} // namespace assay
