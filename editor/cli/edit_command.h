#pragma once

#include "cli/project_arguments.h"

namespace assay::cli {

/// The changed lines, before and after, or with `asJson` the elements of an array that has one for each splice.
std::string describeChange(const Snapshot& before, const Change& change, bool asJson);

/// What the commands that change files have in common.
struct EditArguments : ProjectArguments {
    std::string address;
    bool isDryRun = false;
    bool isForced = false;
    std::string ownReport;    ///< For text output, in place of the changed lines.
    bool hasOwnCheck = false; ///< The change is known to add no error.

    /// Adds DIR, the address and the options.
    void addTo(const Command& command, const std::string& addressName = "ADDRESS",
               const std::string& addressHelp = "TABLE/ROW/FIELD/..., such as materials/iron_ore/terrain_hp");

    /// Makes the edit and saves it, unless it is refused or would add an error, and reports what changed.
    ExitStatus run(const std::function<Result<Edit>(const Snapshot&)>& makeEdit) const;
    ExitStatus runChange(const std::function<Result<Change>(const Workspace&)>& makeChange) const;
};

} // namespace assay::cli
