#pragma once

#include "analysis/lab/monitor.h"

namespace assay::cli {

/// While it lives, Ctrl+C and SIGTERM ask the job to stop instead of ending the program, and a terminal shows how far
/// the job has come.
class TerminalMonitor {
public:
    TerminalMonitor();
    ~TerminalMonitor();
    TerminalMonitor(const TerminalMonitor&) = delete;
    TerminalMonitor& operator=(const TerminalMonitor&) = delete;

    operator Monitor();

private:
    bool m_isOnTerminal;
    int m_shownPercent = -1;
};

} // namespace assay::cli
