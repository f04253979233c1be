#pragma once

#include "analysis/progression/progression.h"
#include "ui/session/session.h"
#include "ui/views/background_job.h"

#include <QTimer>

namespace assay::ui {

using ProgressionPtr = std::shared_ptr<const progression::Progression>;

/// Analyses the project on another thread whenever edits pause, and gives the session the findings.
class ProgressionWatch : public QObject {
    Q_OBJECT

public:
    ProgressionWatch(Session& session, QObject* parent);

    /// Of the project as it was a moment ago, so its rows are to be found by id. Null if there is no analysis.
    [[nodiscard]] const ProgressionPtr& latest() const { return m_latest; }
    /// Why not; empty while the first is under way.
    [[nodiscard]] const QString& failure() const { return m_failure; }

Q_SIGNALS:
    void updated();

private:
    void start();
    void finish(ProgressionPtr result, const QString& failure);

    Session& m_session;
    ProgressionPtr m_latest;
    QString m_failure;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace assay::ui
