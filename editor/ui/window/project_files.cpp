#include "ui/window/project_files.h"

#include "base/text.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/progress.h"
#include "ui/project_actions.h"
#include "ui/text.h"
#include "ui/window/recent_projects.h"

#include <QFileDialog>
#include <QStandardPaths>

#include <algorithm>

namespace assay::ui {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> chooseFolder(QWidget& window, const QString& title, const QString& start)
{
    const QString folder = QFileDialog::getExistingDirectory(&window, title, start);
    return folder.isEmpty() ? std::nullopt : std::optional<fs::path>(folder.toStdString());
}

} // namespace

ProjectFiles::ProjectFiles(Session& session, QWidget& window)
    : m_session(session), m_window(window), m_watcher(session, window), m_recovery(session, window)
{
}

bool ProjectFiles::close()
{
    if (!settleUnsavedEdits())
        return false;
    m_recovery.forget();
    return true;
}

Result<> ProjectFiles::open(const fs::path& folder, const OpenOptions& options)
{
    auto workspace = runWithProgress(
        &m_window, tr("Opening %1").arg(shortPathOf(qt(folder.string()))),
        [folder, options](Progress&) { return Workspace::open(folder, options); }, Cancel::Abandons);
    if (!workspace)
        return {};
    if (!*workspace)
        return workspace->failure();
    Q_EMIT aboutToOpen();
    noteRecentProject(qt((*workspace)->folder().string()));
    m_session.open(std::move(**workspace));
    return {};
}

void ProjectFiles::openOrExplain(const fs::path& folder, const OpenOptions& options)
{
    if (!settleUnsavedEdits())
        return;
    if (const auto opened = open(folder, options); !opened)
        explain(m_window, qt(opened.error()));
}

void ProjectFiles::chooseAndOpen()
{
    const Workspace* current = m_session.workspace();
    if (const auto folder = chooseFolder(m_window, tr("Open a folder of JSON tables"),
                                         current ? qt(current->folder().string()) : QString()))
        openOrExplain(*folder, {});
}

void ProjectFiles::openRecent(const QString& folder)
{
    openOrExplain(folder.toStdString(), {});
}

void ProjectFiles::copySampleAndOpen()
{
    const auto parent = chooseFolder(m_window, tr("Choose where the copy of Bellhold goes"),
                                     QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    if (!parent)
        return;
    if (const auto copy = copySample(*parent))
        openOrExplain(*copy, {});
    else
        explain(m_window, qt(copy.error()));
}

void ProjectFiles::reload()
{
    openOrExplain(fs::path(m_session.workspace()->folder()), OpenOptions(m_session.workspace()->options()));
}

void ProjectFiles::chooseMod()
{
    const fs::path folder = m_session.workspace()->folder();
    OpenOptions options = m_session.workspace()->options();
    if (const auto mod = chooseFolder(m_window, tr("Choose a mod's folder"), qt(folder.string()))) {
        options.mods.push_back(*mod);
        openOrExplain(folder, options);
    }
}

void ProjectFiles::dropMods()
{
    openOrExplain(fs::path(m_session.workspace()->folder()), {});
}

bool ProjectFiles::save()
{
    if (!finishEditing() || !m_watcher.checkUnsavedFiles())
        return false;
    WriteOutcome outcome = m_session.save({});
    while (!outcome.conflicts.empty()) {
        const QString question = tr("Another program has changed %1 in a way that cannot be merged.\n\nOverwrite its "
                                    "changes with yours? They will be lost.");
        if (ask(m_window, question.arg(qt(joinWords(outcome.conflicts, "and"))), QMessageBox::Yes | QMessageBox::Cancel,
                QMessageBox::Cancel, {{QMessageBox::Yes, tr("&Overwrite")}}) != QMessageBox::Yes)
            return false;
        outcome = m_session.save(outcome.conflicts);
    }
    if (outcome.failure)
        explain(
            m_window,
            tr("Assay %1.\n\nThe file is as it was, and your edits are still here.").arg(qt(outcome.failure->message)));
    return !outcome.failure;
}

bool ProjectFiles::settleUnsavedEdits()
{
    if (!finishEditing())
        return false;
    if (!m_session.hasUnsavedEdits())
        return true;
    constexpr qsizetype mostListed = 8;
    QStringList files;
    std::ranges::transform(m_session.workspace()->unsavedFiles(), std::back_inserter(files), qt);
    const QString list = files.mid(0, mostListed).join(", ") + (files.size() > mostListed ? ", …" : "");
    const int answer = ask(m_window, tr("Save the edits to %1?").arg(list),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::finishEditing()
{
    return finishEditingIn(m_window);
}

Result<fs::path> copySample(const fs::path& parent)
{
    fs::path folder = parent / "Bellhold";
    std::error_code error;
    for (int attempt = 2; fs::exists(folder, error); ++attempt)
        folder = parent / ("Bellhold " + std::to_string(attempt));
    if (!fs::create_directory(folder, error))
        return Failure{"cannot create " + folder.string() + ": " + error.message()};

    const FileTexts files = embeddedFiles(":/sample");
    std::vector<FileWrite> writes;
    for (const auto& [path, bytes] : files)
        writes.push_back({path, bytes});
    if (const WriteOutcome outcome = writeFiles(DiskFolder(folder), writes); outcome.failure)
        return *outcome.failure;
    return folder;
}

} // namespace assay::ui
