#pragma once

#include "cli/project_arguments.h"

namespace assay::cli {

/// What the commands that change one address have in common.
struct EditArguments : ProjectArguments {
    std::string address;
    bool isDryRun = false;
    bool isForced = false;

    /// Adds DIR, ADDRESS and the options.
    void addTo(const Command& command);

    /// Makes the edit and saves it, unless it is refused or would add an error, and reports what changed.
    ExitStatus run(const std::function<Result<Edit>(const Snapshot&)>& makeEdit) const;
};

} // namespace assay::cli
