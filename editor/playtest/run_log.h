#pragma once

#include "playtest/session.h"

namespace assay {

/// Keeps a replay of each of a session's runs in a folder. One is written soon after it starts and now and then after
/// that, so a crash leaves most of it. A failure to write is told through the session's `noted`.
class RunLog : public QObject {
public:
    RunLog(PlaySession& session, std::filesystem::path folder);
    ~RunLog() override;

private:
    void write();

    PlaySession& m_session;
    std::filesystem::path m_folder;
    std::filesystem::path m_file; ///< Empty until the current run has been written.
    QElapsedTimer m_sinceWritten;
};

} // namespace assay
