#pragma once

#include "authoring/workspace.h"
#include "cli/command.h"

namespace assay::cli {

/// The arguments with which a command names its project, and chooses the form of its results.
struct ProjectArguments {
    std::string folder = ".";
    std::string dialect;
    std::vector<std::string> mods;
    std::string format = "text";
    std::vector<std::string> formats{"text", "json"}; ///< What `format` can be.
    bool isForSetup = false;

    /// Adds every option but the folder, whose place among the arguments differs by command.
    void addOptionsTo(const Command& command);

    [[nodiscard]] bool wantsJson() const { return format == "json"; }

    /// Opens the project and runs `work` on it, or says why it cannot be opened.
    ExitStatus withWorkspace(const std::function<ExitStatus(Workspace&)>& work) const;
};

} // namespace assay::cli
