#pragma once

#include "base/result.h"

#include <QStringList>

#include <filesystem>

namespace assay {

struct GitRun {
    QStringList arguments;
    QByteArray input;
    int highestGoodStatus = 0;
};

struct GitAnswer {
    QByteArray output;
    int status = 0;
};

/// Runs git in the folder, with no shell.
Result<GitAnswer> runGit(const std::filesystem::path& folder, const GitRun& run);

} // namespace assay
