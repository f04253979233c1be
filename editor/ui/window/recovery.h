#pragma once

#include "ui/session/session.h"

#include <QLockFile>
#include <QTimer>
#include <QWidget>

#include <future>

namespace assay::ui {

/// Keeps a copy of the unsaved edits in the user's own data folder, and offers one that a crash has left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Session& session, QWidget& window);
    /// Leaves the copy, as the user may not have been asked about the edits.
    ~Recovery() override;

    /// Deletes the copy, once the user has saved or discarded the edits.
    void forget();

private:
    void beginProject();
    void keepCopy();
    void offerLeftovers();
    void offer(const QString& path);

    Session& m_session;
    QWidget& m_window;
    QString m_prefix; ///< Of the names of every copy for this project.
    QString m_path;
    std::unique_ptr<QLockFile> m_lock; ///< Tells other editors that this copy's owner is alive.
    QTimer m_pause;
    std::future<bool> m_writing; ///< Whether the copy reached the disk.
};

} // namespace assay::ui
