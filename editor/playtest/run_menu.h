#pragma once

#include "playtest/session.h"

#include <QMenu>

namespace assay {

/// Saving and loading games and replays, for the playtest and for assay-play. It also tells the user why a file was
/// refused, and whatever the session notes.
class RunMenu : public QMenu {
    Q_OBJECT

public:
    RunMenu(PlaySession& session, QWidget* parent);

private:
    using FileAction = std::function<Result<>(const std::filesystem::path&)>;
    void addFileAction(const char* name, const QString& text, const GameFileKind& kind, bool writes, FileAction action);
    void tell(const QString& text, bool isFailure);

    PlaySession& m_session;
    QString m_folder; ///< Of the last file chosen.
};

} // namespace assay
