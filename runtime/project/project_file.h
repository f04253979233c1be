#pragma once

#include "project/spec.h"

#include <map>
#include <span>

namespace assay {

/// A game that a project file can name, and the files that come with it.
struct GameDeclaration {
    std::string name;
    std::string declaration; ///< Its tables and references, written like a project file.
    std::map<std::string, std::string, std::less<>> builtInFiles; ///< Schemas, for a folder that lacks them.
};

/// Whether the file is from a later Assay, whose words may mean something else here.
bool hasNewerFormat(const Document& projectFile);

/// Reads what can be read and reports the rest: one bad table or rule does not take the others with it. The named game
/// (or `assumedGame`, if the file names none) adds its tables and references after the file's own.
ProjectSpec readProjectFile(const DocumentPtr& document, std::span<const GameDeclaration> games,
                            std::string_view assumedGame, Diagnostics& problems);

} // namespace assay
