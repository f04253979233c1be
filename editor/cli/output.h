#pragma once

#include "base/printable.h"
#include "cli/command.h"

#include <cstdio>
#include <string>
#include <string_view>

namespace assay::cli {

/// A file or a pipe gets the very bytes, and a terminal only what is `printable`.
void print(std::string_view text, std::FILE* stream = stdout);

/// For text with Assay's own colours or cursor movements, in which whatever came from a file is printable already.
void printStyled(std::string_view text, std::FILE* stream = stdout);

/// Prints "assay: MESSAGE" on standard error, and returns `status`.
ExitStatus fail(ExitStatus status, std::string_view message);

/// Whether `stream` is a terminal, and the user has not set NO_COLOR.
bool wantsColour(std::FILE* stream);

} // namespace assay::cli
