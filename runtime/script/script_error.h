#pragma once

#include <string>
#include <string_view>

namespace assay {

/// Why a script or a formula stopped.
struct ScriptError {
    int line = 1;
    std::string message;
};

// Errors cross Lua as text, so the two kinds that callers treat apart are told by these words.
constexpr std::string_view unknownNameWords = "unknown name ";
constexpr std::string_view budgetWords = "its budget of";

inline bool isAboutUnknownName(std::string_view message)
{
    return message.starts_with(unknownNameWords);
}

/// The message may have more before and after the script's own.
inline bool isAboutBudget(std::string_view message)
{
    return message.find(budgetWords) != std::string_view::npos;
}

} // namespace assay
