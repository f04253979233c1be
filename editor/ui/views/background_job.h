#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace assay::ui {

/// Work that runs on another thread, and of which only the latest counts.
class BackgroundJob : public QObject {
public:
    /// Runs on the window's thread, unless later work has been started by then.
    using Finish = std::function<void()>;
    /// It must own all that it reads.
    using Work = std::function<Finish(const std::stop_token&)>;

    BackgroundJob() { m_thread.setMaxThreadCount(1); }
    ~BackgroundJob() override { cancel(); }

    void start(Work work);
    void cancel();

private:
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace assay::ui
