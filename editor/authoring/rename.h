#pragma once

#include "authoring/workspace.h"

namespace assay {

/// A place where an id is written.
struct Mention {
    Location where;
    std::string address; ///< Empty outside the tables.
};

struct RenamePlan {
    Change change;
    std::vector<Mention> renamed;
    /// The id as a word in a formula, a script or a schema. Whether it means this row cannot be known, so it stays.
    std::vector<Mention> leftAlone;
};

/// Renames a row together with every reference to it, in the project, its mods and its project file. Refuses if a
/// reference could mean a row of another table, or if the project would have a new problem afterwards, as it does when
/// the game's code asks for the row by name.
Result<RenamePlan> planRename(const Workspace& workspace, std::string_view rowAddress, const std::string& newId);

} // namespace assay
