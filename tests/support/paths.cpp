#include "support/paths.h"

#include <cstdlib>

namespace assay::test {

std::filesystem::path sourceDir()
{
    return ASSAY_SOURCE_DIR;
}

std::filesystem::path binDir()
{
    return ASSAY_BIN_DIR;
}

std::optional<std::filesystem::path> corpusDir()
{
    const char* folder = std::getenv("ASSAY_CORPUS_DIR");
    if (!folder || !*folder)
        return std::nullopt;
    return folder;
}

} // namespace assay::test
