#include "ui/window/disk_watcher.h"

#include "base/text.h"
#include "io/journal.h"
#include "ui/dialogs/conflict_dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"

#include <QApplication>

#include <algorithm>

namespace assay::ui {
namespace {

constexpr int msBetweenLooks = 600;
constexpr int msUntilLookIsDone = 50;

} // namespace

DiskWatcher::DiskWatcher(Session& session, QWidget& window) : m_session(session), m_window(window)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &DiskWatcher::poll);
    connect(&session, &Session::saved, this, [this] { m_isLookOutdated = true; });
    connect(&session, &Session::opened, this, [this] {
        m_stamps.reset();
        m_isLookOutdated = true;
        m_timer.start(msBetweenLooks);
    });
}

DiskWatcher::Look DiskWatcher::lookAt(const Workspace& workspace, const std::optional<DiskStamps>& before)
{
    // Another Assay's save is then seen whole or not at all. What cannot be settled, the next save reports.
    const auto locks = settleAndLock({workspace.folder()}, FolderLocks::Reading);
    const Snapshot& written = workspace.written();
    Look look{stampFiles(written, workspace.folder())};
    // The first look compares every file's bytes, and so catches a change made while opening.
    DiskStamps unknown;
    for (const ProjectFile& file : before ? std::span<const ProjectFile>() : written.files())
        unknown[file.path] = {};
    std::vector<std::string> paths = differingFiles(before ? *before : unknown, look.stamps);
    const auto isScript = [&](const std::string& path) { return !belongsToProject(written, path); };
    look.haveScriptsChanged = std::erase_if(paths, isScript) > 0;
    look.changed = changedOnDisk(workspace, paths);
    return look;
}

void DiskWatcher::poll()
{
    if (!m_look.valid()) {
        m_isLookOutdated = false;
        m_look = std::async(std::launch::async, lookAt, *m_session.workspace(), m_stamps);
    }
    if (m_look.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return m_timer.start(msUntilLookIsDone);

    // A look that is dropped leaves the stamps as they were, so the next finds the same again.
    if (Look look = m_look.get(); !m_isLookOutdated && !isUserBusy()) {
        m_stamps = std::move(look.stamps);
        if (look.haveScriptsChanged && m_session.workspace()->state().gameData())
            m_session.checkAgain();
        takeIn(std::move(look.changed));
    }
    m_timer.start(msBetweenLooks);
}

bool DiskWatcher::isUserBusy() const
{
    // A dialog's plan, or the text in an open editor, is for the project as it stands.
    const auto* editor = m_window.findChild<QWidget*>("cellEditor");
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() || isWaitingForJob() ||
           (editor && editor->isVisible());
}

bool DiskWatcher::checkUnsavedFiles()
{
    m_isLookOutdated = true;
    return takeIn(changedOnDisk(*m_session.workspace(), m_session.workspace()->unsavedFiles()));
}

bool DiskWatcher::takeIn(std::vector<FileVersions> files)
{
    const Workspace& workspace = *m_session.workspace();
    if (std::error_code error; !files.empty() && !is_directory(workspace.folder(), error)) {
        Q_EMIT m_session.noticed(tr("The project's folder has gone from the disk, so the editor keeps what it has."));
        return true;
    }
    // The user may have edited since the files were read.
    for (FileVersions& file : files)
        file.ours = workspace.currentDocument(file.path);
    const AskedMerge merged = reconcileAsking(m_window, workspace, files);
    std::erase_if(files, [&](const FileVersions& file) { return std::ranges::count(merged.unmerged, file.path) > 0; });
    if (!files.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(files, std::back_inserter(names), &FileVersions::path);
        m_session.takeFromDisk(tr("Changed on disk: %1").arg(qt(shorten(joinWords(names, "and"), 100))), merged.change,
                               files);
    }
    if (!merged.unmerged.empty())
        Q_EMIT m_session.noticed(
            tr("%1 cannot be merged, as one side is missing or broken, so the editor keeps its own version.")
                .arg(qt(merged.unmerged.front())));
    return !merged.wasDismissed;
}

} // namespace assay::ui
