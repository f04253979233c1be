#pragma once

#include <string>
#include <vector>

namespace assay::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed.
    std::string out;
    std::string err;
};

/// Runs the built `assay`, with no display.
ProgramRun runAssay(const std::vector<std::string>& arguments);

} // namespace assay::test
