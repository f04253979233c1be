#pragma once

#include "project/file.h"

#include <span>

namespace assay {

namespace inference {
struct ProjectGuess;
ProjectGuess guessProject(std::span<const ProjectFile> files);
} // namespace inference

/// For LoadOptions::inferProject: the tables, references, recipes and tentative schemas of a folder's JSON files.
std::string inferDeclaration(std::span<const ProjectFile> files);

} // namespace assay
