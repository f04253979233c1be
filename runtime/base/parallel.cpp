#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace assay {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, std::size_t threads)
{
    static const std::size_t cores = std::thread::hardware_concurrency();

    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            job(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; thread < std::min(count, threads != 0 ? threads : cores); ++thread)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace assay
