#pragma once

#include "ui/window/disk_watcher.h"
#include "ui/window/recovery.h"

#include <QWidget>

namespace assay::ui {

/// Opening and saving, with the questions that they raise. Nothing here drops an edit without the user's word.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Session& session, QWidget& window);

    /// Opens the folder in place of the current project, without asking. If that fails or is cancelled, the
    /// current one stays.
    Result<> open(const std::filesystem::path& folder, const OpenOptions& options);

    void chooseAndOpen();
    void openRecent(const QString& folder);
    void copySampleAndOpen();
    void reload();
    void chooseMod();
    void dropMods();

    bool save();
    /// Asks what to do with unsaved edits. Returns whether it is all right to close the window.
    bool close();
    /// Puts what is being typed into its cell, so that it is not left out. False if it cannot go there.
    bool finishEditing();

Q_SIGNALS:
    void aboutToOpen();

private:
    bool settleUnsavedEdits();
    void openOrExplain(const std::filesystem::path& folder, const OpenOptions& options);

    Session& m_session;
    QWidget& m_window;
    DiskWatcher m_watcher;
    Recovery m_recovery;
};

/// Writes the sample's files into a new folder beneath `parent`, and gives that folder.
Result<std::filesystem::path> copySample(const std::filesystem::path& parent);

} // namespace assay::ui
