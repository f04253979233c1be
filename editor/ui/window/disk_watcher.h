#pragma once

#include "authoring/disk_scan.h"
#include "ui/session/session.h"

#include <QTimer>
#include <QWidget>

#include <future>

namespace assay::ui {

/// Notices when another program changes, adds or removes the project's files, and merges that in as a step of the
/// history. The disk is looked at on another thread, as a project may have thousands of files or be on a slow drive.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Session& session, QWidget& window);

    /// Merges whatever has changed in the files that are about to be saved, trusting no time stamp. False if the user
    /// closed a question about it without answering.
    bool checkUnsavedFiles();

private:
    struct Look {
        DiskStamps stamps;
        std::vector<FileVersions> changed;
        bool haveScriptsChanged = false;
    };

    static Look lookAt(const Workspace& workspace, const std::optional<DiskStamps>& before);
    void poll();
    [[nodiscard]] bool isUserBusy() const;
    bool takeIn(std::vector<FileVersions> files);

    Session& m_session;
    QWidget& m_window;
    QTimer m_timer;
    std::optional<DiskStamps> m_stamps; ///< Nothing until the first look.
    std::future<Look> m_look;
    bool m_isLookOutdated = false; ///< The project was opened or saved while the look was under way.
};

} // namespace assay::ui
