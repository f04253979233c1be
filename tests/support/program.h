#pragma once

#include <map>
#include <string>
#include <vector>

namespace assay::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed.
    std::string out;
    std::string err;
};

struct Conditions {
    std::map<std::string, std::string> environment;
    /// The system ends it past 512 MiB or five seconds of processor time. Sanitizers need more of both, and lift it.
    bool isCapped = false;
    bool printsToTerminal = false;
    std::string program = "assay";
};

/// Runs the built `assay`, with no display.
ProgramRun runAssay(const std::vector<std::string>& arguments);
ProgramRun runUnder(const Conditions& conditions, const std::vector<std::string>& arguments);

} // namespace assay::test
