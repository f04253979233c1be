#include "cli/lab/terminal_monitor.h"

#include "cli/output.h"

#include <fmt/format.h>

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace assay::cli {
namespace {

// A signal's handler can reach nothing but a global.
std::atomic<bool> isStopWanted = false;

} // namespace

TerminalMonitor::TerminalMonitor() : m_isOnTerminal(isatty(STDERR_FILENO) != 0)
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { isStopWanted = true; });
}

TerminalMonitor::~TerminalMonitor()
{
    if (m_shownPercent >= 0)
        printStyled("\r\x1b[K", stderr);
    // Schedulers repeat their signal, which must not cut off the writing of what was finished.
    if (isStopWanted)
        return;
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, SIG_DFL);
}

TerminalMonitor::operator Monitor()
{
    return [this](std::size_t done, std::size_t total) {
        constexpr int percentPerMark = 4;
        const int percent = total == 0 ? 0 : static_cast<int>(std::min(done, total) * 100 / total);
        if (m_isOnTerminal && std::exchange(m_shownPercent, percent) != percent) {
            printStyled(fmt::format("\r[{:25}] {:3}%  Ctrl+C stops and keeps what is done",
                                    std::string(percent / percentPerMark, '#'), percent),
                        stderr);
        }
        return !isStopWanted;
    };
}

} // namespace assay::cli
