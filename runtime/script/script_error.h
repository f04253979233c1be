#pragma once

#include <string>

namespace assay {

/// Why a script or a formula stopped.
struct ScriptError {
    int line = 1;
    std::string message;
};

} // namespace assay
