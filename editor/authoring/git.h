#pragma once

#include "base/result.h"

#include <QStringList>

#include <filesystem>

namespace assay {

/// Runs git in the folder, with no shell, and gives what it printed.
Result<QByteArray> runGit(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace assay
