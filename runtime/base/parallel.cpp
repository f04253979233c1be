#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

namespace assay {
namespace {

struct Loop {
    std::size_t count;
    const std::function<void(std::size_t)>& job;
    std::atomic<std::size_t> next = 0;
    std::size_t helpersAtWork = 0;
    std::exception_ptr error;
};

/// Threads that wait for loops to help with. The caller always works too, and never waits for a helper that has not
/// begun, so a short loop costs next to nothing and loops may nest.
class Helpers {
public:
    void run(Loop& loop, std::size_t helperCount)
    {
        std::unique_lock lock(m_mutex);
        for (; m_threadCount < helperCount; ++m_threadCount)
            std::thread([this] { serve(); }).detach();
        m_invitations.insert(m_invitations.end(), helperCount, &loop);
        m_invited.notify_all();
        work(loop, lock);
        std::erase(m_invitations, &loop);
        m_finished.wait(lock, [&] { return loop.helpersAtWork == 0; });
    }

private:
    static void work(Loop& loop, std::unique_lock<std::mutex>& lock)
    {
        lock.unlock();
        try {
            for (std::size_t index = loop.next++; index < loop.count; index = loop.next++)
                loop.job(index);
            lock.lock();
        } catch (...) {
            loop.next = loop.count;
            lock.lock();
            loop.error = std::current_exception();
        }
    }

    [[noreturn]] void serve()
    {
        for (std::unique_lock lock(m_mutex);;) {
            m_invited.wait(lock, [this] { return !m_invitations.empty(); });
            Loop& loop = *m_invitations.front();
            m_invitations.pop_front();
            ++loop.helpersAtWork;
            work(loop, lock);
            --loop.helpersAtWork;
            m_finished.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_invited;
    std::condition_variable m_finished;
    std::deque<Loop*> m_invitations;
    std::size_t m_threadCount = 0;
};

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, std::size_t threads)
{
    static const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    // Never destroyed, as its threads wait in it until the process ends.
    static auto* const helpers = new Helpers;

    if (count == 0)
        return;
    Loop loop{count, job};
    helpers->run(loop, std::min(count, threads != 0 ? threads : cores) - 1);
    if (loop.error)
        std::rethrow_exception(loop.error);
}

} // namespace assay
