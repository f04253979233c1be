#pragma once

#include "ui/session/session.h"

#include <QTimer>
#include <QWidget>

namespace assay::ui {

/// Notices when another program changes the project's files, and merges its changes in as a step of the history.
/// It polls: QFileSystemWatcher loses a file that is replaced, misses writes in place, and has a limit that one game
/// with a file for each row can reach.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Session& session, QWidget& window);

    /// Merges whatever has changed on disk. With `readsAll`, it trusts no file's time stamp.
    void check(bool readsAll);

Q_SIGNALS:
    /// The project file has changed, or a file has gone, and only opening the project again can take that in.
    void needsReload();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void poll();
    bool haveScriptsChanged();
    std::vector<std::string> restamped(const std::vector<std::string>& paths);

    Session& m_session;
    QWidget& m_window;
    QTimer m_timer;
    std::map<std::string, Stamp> m_stamps;
    std::vector<std::string> m_scripts;
};

} // namespace assay::ui
