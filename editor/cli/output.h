#pragma once

#include "cli/command.h"

#include <cstdio>
#include <string>
#include <string_view>

namespace assay::cli {

void print(std::string_view text, std::FILE* stream = stdout);

/// Prints "assay: MESSAGE" on standard error, and returns `status`.
ExitStatus fail(ExitStatus status, std::string_view message);

/// Whether `stream` is a terminal, and the user has not set NO_COLOR.
bool wantsColour(std::FILE* stream);

/// `text` with each control character and stray byte replaced, so that a file cannot send commands to the terminal.
std::string printable(std::string_view text);

} // namespace assay::cli
