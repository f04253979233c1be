#pragma once

// The forms that build servers read. They name files from the top of the repository, as that is where those look.

#include "base/diagnostic.h"

#include <filesystem>

namespace assay::cli {

/// A SARIF 2.1.0 log.
std::string sarifReport(const std::filesystem::path& projectFolder, std::span<const Diagnostic> diagnostics);

/// A workflow command a diagnostic, which GitHub Actions shows beside the line.
std::string githubReport(const std::filesystem::path& projectFolder, std::span<const Diagnostic> diagnostics);

} // namespace assay::cli
