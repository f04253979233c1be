#pragma once

#include "script/script_error.h"

#include <string_view>

namespace assay {

/// Counts the formulas or scripts that run past a budget of the sandbox. Each is stopped in under a millisecond, but
/// one that was filled down a column of thousands would hold up every edit for seconds.
class Runaways {
public:
    /// Takes the message of any failure. Returns what to add to it.
    std::string_view note(std::string_view message)
    {
        m_count += isAboutBudget(message);
        return areTooMany() ? " (that makes 20 over budget, so those after it are not run)" : "";
    }

    [[nodiscard]] bool areTooMany() const { return m_count >= 20; }

private:
    int m_count = 0;
};

} // namespace assay
