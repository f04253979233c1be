#include "ui/window/disk_watcher.h"

#include "base/text.h"
#include "ui/dialogs/conflict_dialog.h"
#include "ui/text.h"

#include <QApplication>

#include <algorithm>

namespace assay::ui {
namespace {

std::vector<std::string> watchedFiles(const Snapshot& written)
{
    std::vector<std::string> paths;
    for (const ProjectFile& file : written.files()) {
        if (!file.isBuiltIn)
            paths.push_back(file.path);
    }
    return paths;
}

} // namespace

DiskWatcher::DiskWatcher(Session& session, QWidget& window) : m_session(session), m_window(window)
{
    connect(&m_timer, &QTimer::timeout, this, &DiskWatcher::poll);
    connect(&session, &Session::opened, this, [this] {
        // With no stamps, the first look compares every file's bytes, and so catches a change made while opening.
        m_stamps.clear();
        haveScriptsChanged();
        m_timer.start(700);
    });
}

void DiskWatcher::poll()
{
    // A dialog's plan, or the text in an open editor, is for the project as it stands.
    const auto* editor = m_window.findChild<QWidget*>("cellEditor");
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget() && (!editor || !editor->isVisible()))
        check(false);
}

std::vector<std::string> DiskWatcher::restamped(const std::vector<std::string>& paths)
{
    std::vector<std::string> changed;
    for (const std::string& path : paths) {
        std::error_code missing;
        const std::filesystem::path onDisk = m_session.workspace()->folder() / path;
        const Stamp stamp{last_write_time(onDisk, missing), file_size(onDisk, missing)};
        if (const auto [known, isNew] = m_stamps.try_emplace(path, stamp);
            isNew || std::exchange(known->second, stamp) != stamp)
            changed.push_back(path);
    }
    return changed;
}

bool DiskWatcher::haveScriptsChanged()
{
    const std::vector<std::string> before =
        std::exchange(m_scripts, m_session.workspace()->written().layout().list("scripts"));
    return !restamped(m_scripts).empty() || m_scripts != before;
}

void DiskWatcher::check(bool readsAll)
{
    const Workspace& workspace = *m_session.workspace();
    if (workspace.state().gameData() && haveScriptsChanged())
        m_session.checkAgain();

    std::vector<FileVersions> files =
        changedOnDisk(workspace, readsAll ? workspace.unsavedFiles() : restamped(watchedFiles(workspace.written())));
    const auto changesLayout = [](const FileVersions& file) {
        return file.path == projectFileName || (!file.theirs && file.ours == file.base);
    };
    const bool wantsReload = std::erase_if(files, changesLayout) > 0;

    const Reconciliation merged = reconcileAsking(m_window, workspace, files);
    std::erase_if(files, [&](const FileVersions& file) { return std::ranges::count(merged.unmerged, file.path) > 0; });
    if (!files.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(files, std::back_inserter(names), &FileVersions::path);
        m_session.takeFromDisk(tr("Changed on disk: %1").arg(qt(shorten(joinWords(names, "and"), 100))), merged.change,
                               files);
    }
    if (!merged.unmerged.empty())
        Q_EMIT m_session.noticed(tr("%1 is missing or broken on disk, so the editor keeps its own version.")
                                     .arg(qt(merged.unmerged.front())));
    if (wantsReload)
        Q_EMIT needsReload();
}

} // namespace assay::ui
