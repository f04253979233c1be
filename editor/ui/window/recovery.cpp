#include "ui/window/recovery.h"

#include "authoring/recovery_file.h"
#include "base/text.h"
#include "ui/dialogs/conflict_dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace assay::ui {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/assay/recovery"};
}

std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A lock is stale when its process has gone, however old it is.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(Session& session, QWidget& window) : m_session(session), m_window(window)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::keepCopy);
    connect(&session, &Session::opened, this, &Recovery::beginProject);
    connect(&session, &Session::saved, this, &Recovery::keepCopy);
    connect(&session, &Session::changed, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
}

Recovery::~Recovery() = default;

void Recovery::forget()
{
    m_pause.stop();
    m_writing = {};
    if (!m_path.isEmpty())
        QFile::remove(m_path);
}

void Recovery::beginProject()
{
    forget();
    m_lock.reset();
    m_prefix =
        QCryptographicHash::hash(m_session.workspace()->folder().c_str(), QCryptographicHash::Sha256).toHex().left(16);
    m_path = recoveryFolder().filePath(m_prefix + '-' + QUuid::createUuid().toString(QUuid::Id128) + ".json");
    // By then the window is up, for the question to stand over.
    QTimer::singleShot(0, this, &Recovery::offerLeftovers);
}

void Recovery::keepCopy()
{
    if (!m_session.hasUnsavedEdits())
        return forget();
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return m_pause.start();
    if (!m_lock && recoveryFolder().mkpath(".")) {
        QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock = lockFor(m_path);
    }
    m_writing = std::async(
        std::launch::async, [this, files = unsavedVersions(*m_session.workspace()), path = m_path.toStdString()] {
            const auto written = writeFileAt({.path = path, .bytes = recoveryText(files), .overwritesOthers = true});
            if (!written) {
                QMetaObject::invokeMethod(this, [this, reason = qt(written.error())] {
                    Q_EMIT m_session.noticed(tr("Unsaved edits would not survive a crash: %1").arg(reason));
                });
            }
            return written.ok();
        });
}

void Recovery::offerLeftovers()
{
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({m_prefix + "-*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (const auto ownerHasGone = file.filePath() == m_path ? nullptr : lockFor(file.filePath()))
            offer(file.filePath());
    }
}

void Recovery::offer(const QString& path)
{
    auto text = readFile(path.toStdString());
    const auto files = text ? readRecoveryText(*m_session.workspace(), std::move(*text)) : text.failure();
    if (!files) {
        const QString question = tr("Assay ended with unsaved edits, but their copy in %1 cannot be read: %2.");
        if (ask(m_window, question.arg(path, qt(files.error())), QMessageBox::Discard | QMessageBox::Cancel,
                QMessageBox::Cancel, {{QMessageBox::Cancel, tr("&Keep the copy")}}) == QMessageBox::Discard)
            QFile::remove(path);
        return;
    }

    std::vector<std::string> names;
    std::ranges::transform(*files, std::back_inserter(names), &FileVersions::path);
    const QString question = tr("Assay ended with unsaved edits to %1, made on %2.\n\nBring them back? No file changes "
                                "until you save.")
                                 .arg(qt(shorten(joinWords(names, "and"), 200)),
                                      QLocale().toString(QFileInfo(path).lastModified(), "d MMMM 'at' HH:mm"));
    const int answer =
        ask(m_window, question, QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Yes,
            {{QMessageBox::Yes, tr("&Bring them back")}, {QMessageBox::Cancel, tr("Ask &next time")}});
    if (answer == QMessageBox::Discard)
        QFile::remove(path);
    if (answer != QMessageBox::Yes)
        return;

    const AskedMerge merged = reconcileAsking(m_window, *m_session.workspace(), *files);
    m_session.change(tr("Recovered edits"), {}, merged.change);
    // The old copy goes only once the new one is on the disk.
    m_writing = {};
    keepCopy();
    const bool isCopied = !m_writing.valid() || m_writing.get();
    if (merged.unmerged.empty() && isCopied)
        QFile::remove(path);
    else if (!merged.unmerged.empty())
        explain(m_window, tr("The edits to %1 cannot be merged, as the file or the edited text is missing or broken. "
                             "They are kept in %2.")
                              .arg(qt(joinWords(merged.unmerged, "and")), path));
}

} // namespace assay::ui
