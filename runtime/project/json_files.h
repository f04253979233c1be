#pragma once

#include "project/layout.h"

namespace assay {

/// The folder's own JSON files, by path, whether or not a table claims them. One that is among `known` is taken as it
/// is there. A file that cannot be read has no document.
std::vector<ProjectFile> readJsonFiles(const Layout& layout, std::span<const ProjectFile> known);

/// Whether a file that `other_files` matches may get tables of its own: it is no schema, and no part of a package.
bool mayHoldGuessedTables(const std::string& path);

} // namespace assay
