#pragma once

#include "ui/lab/report_view.h"
#include "ui/lab/run_list.h"
#include "ui/views/background_job.h"

#include <QTimer>

#include <atomic>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace assay::ui {

struct LabResult {
    Report report;
    std::vector<PlayedBatch> batches; ///< Those whose runs can be watched.
    std::optional<Tuning> tuning;
};

/// One of the lab's questions: its fields, a job that runs while the user works on, and the latest answer.
class LabPage : public QWidget {
public:
    /// Runs on another thread, and so owns what it uses. `workspace` is a copy, and can be played.
    using Job = std::function<Result<LabResult>(const Workspace& workspace, const Monitor&)>;

    LabPage(Session& session, WatchReplay watch, const char* name, const QString& title, const QString& introduction);
    ~LabPage() override;

protected:
    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    [[nodiscard]] const std::optional<LabResult>& result() const { return m_result; }
    /// Whether the result is of the data as it is now.
    [[nodiscard]] bool isCurrent() const;

    /// Beside Stop and Export.
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& onClick);
    /// Takes the place of any job that is running.
    void start(Job job);
    void showFailure(const std::string& reason);
    virtual void resultChanged() {}

private:
    struct JobState {
        std::atomic<double> share = 0;
        std::atomic<bool> isStopped = false;
    };

    void finish(Result<LabResult> result, ContentPtr content);
    void setRunning(bool isRunning);
    void showStatus();
    void exportResult();

    Session& m_session;
    WatchReplay m_watch;
    QFormLayout* m_form;
    QHBoxLayout* m_buttons;
    int m_ownButtonCount = 0;
    QPushButton* m_stop;
    QPushButton* m_export;
    QProgressBar* m_progress;
    QLabel* m_status;
    bool m_hasFailed = false;
    ReportView* m_view;
    QTimer m_poll;
    std::shared_ptr<JobState> m_state = std::make_shared<JobState>();
    std::optional<LabResult> m_result;
    ContentPtr m_resultContent;
    BackgroundJob m_job;
};

} // namespace assay::ui
