#include "playtest/run_menu.h"

#include "playtest/overlay.h"

#include <QFileDialog>
#include <QMessageBox>

namespace assay {

RunMenu::RunMenu(PlaySession& session, QWidget* parent) : QMenu(tr("&Game"), parent), m_session(session)
{
    addFileAction("playtestSaveGame", tr("&Save Game…"), saveKind, true,
                  [&session](const auto& file) { return session.saveGameTo(file); });
    addFileAction("playtestLoadGame", tr("&Load Game…"), saveKind, false,
                  [&session](const auto& file) { return session.loadGameFrom(file); });
    addSeparator();
    addFileAction("playtestSaveReplay", tr("Save &Replay…"), replayKind, true,
                  [&session](const auto& file) { return session.saveReplayTo(file); });
    addFileAction("playtestWatchReplay", tr("&Watch Replay…"), replayKind, false,
                  [&session](const auto& file) { return session.watchReplay(file, false); });
    addFileAction("playtestTryReplay", tr("&Try Replay on This Data…"), replayKind, false,
                  [&session](const auto& file) { return session.watchReplay(file, true); });
    connect(&session, &PlaySession::noted, this, [this](const QString& text) { tell(text, false); });
}

void RunMenu::addFileAction(const char* name, const QString& text, const GameFileKind& kind, bool writes,
                            FileAction action)
{
    const auto chooseAndAct = [this, text, kind, writes, action = std::move(action)] {
        const QString suffix = toQString(kind.extension);
        QFileDialog dialog(parentWidget(), QString(text).remove('&').remove(u'…'), m_folder,
                           tr("Bellhold %1 (*%2);;All files (*)").arg(toQString(kind.noun), suffix));
        dialog.setAcceptMode(writes ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        dialog.setFileMode(writes ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
        dialog.setDefaultSuffix(writes ? suffix : QString());
        // The tower must not fall while its player looks for a folder.
        const bool wasPaused = m_session.isPaused();
        m_session.setPaused(true);
        const bool isChosen = dialog.exec() == QDialog::Accepted;
        m_session.setPaused(wasPaused);
        if (!isChosen)
            return;
        const QFileInfo file(dialog.selectedFiles().value(0));
        m_folder = file.absolutePath();
        if (const Result<> done = action(file.filesystemAbsoluteFilePath()); !done)
            tell(file.fileName() + ": " + toQString(done.error()), true);
    };
    addAction(text, this, chooseAndAct)->setObjectName(name);
}

void RunMenu::tell(const QString& text, bool isFailure)
{
    auto* box = new QMessageBox(isFailure ? QMessageBox::Warning : QMessageBox::Information, tr("Bellhold"), text,
                                QMessageBox::Ok, parentWidget());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, &m_session,
            [this, wasPaused = m_session.isPaused()] { m_session.setPaused(wasPaused); });
    m_session.setPaused(true);
    box->open();
}

} // namespace assay
