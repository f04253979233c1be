#pragma once

#include <filesystem>
#include <optional>

namespace assay::test {

std::filesystem::path sourceDir();
std::filesystem::path binDir();

/// The folder that ASSAY_CORPUS_DIR names, which holds other people's games and test suites.
std::optional<std::filesystem::path> corpusDir();

} // namespace assay::test
