#pragma once

#include <QString>

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <optional>

class QWidget;

namespace assay::ui {

/// What a job and the window tell each other.
class Progress {
public:
    /// Returns whether to go on. A job that never reports gets a bar that only shows it is busy.
    bool report(std::size_t done, std::size_t total)
    {
        m_share = total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total);
        return !m_isCancelled;
    }
    [[nodiscard]] bool isCancelled() const { return m_isCancelled; }

    void cancel() { m_isCancelled = true; }
    /// From 0 to 1, or negative before the first report.
    [[nodiscard]] double share() const { return m_share; }

private:
    std::atomic<double> m_share = -1;
    std::atomic<bool> m_isCancelled = false;
};

/// What the Cancel button does.
enum class Cancel : std::uint8_t {
    Waits,    ///< Tells the job, and waits for it to return. The job may refer to the caller's variables.
    Abandons, ///< Returns at once, and lets the job end unheard. The job must own all that it uses.
    Never,    ///< There is no button. What is typed meanwhile, up to the first shortcut, takes effect afterwards.
};

/// `runWithProgress` for a job with no result. Returns false if it was cancelled.
bool runOnWorker(QWidget* parent, const QString& title, std::function<void(Progress&)> job, Cancel cancel);

/// Runs `job(Progress&)` on another thread and gives its result, or nothing if the user cancels. If it takes more than
/// a moment, `parent`'s window shows its progress, and meanwhile paints but takes no other input.
template <typename Job, typename Value = std::invoke_result_t<Job&, Progress&>>
std::optional<Value> runWithProgress(QWidget* parent, const QString& title, Job job, Cancel cancel = Cancel::Waits)
{
    const auto task = std::make_shared<std::packaged_task<Value(Progress&)>>(std::move(job));
    std::future<Value> result = task->get_future();
    const auto run = [task](Progress& progress) { (*task)(progress); };
    return runOnWorker(parent, title, run, cancel) ? std::optional<Value>(result.get()) : std::nullopt;
}

/// Whether the window is waiting for a job. Timers still fire then, and must leave the project as it is.
bool isWaitingForJob();

} // namespace assay::ui
