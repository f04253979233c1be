#pragma once

#include "authoring/workspace.h"

#include <set>

namespace assay::cli {

/// What `validate` was pointed at: a project and, if it is not to report on all of that, some files.
class FileSelection {
public:
    /// `paths` is a folder, files, or a folder and then files. Without a folder, the project is the nearest above the
    /// files that has a project file, else the folder that holds them.
    static Result<FileSelection> from(std::span<const std::string> paths);

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    /// Those of `problems` in the chosen files. The project file bears on every other, so it chooses them all.
    [[nodiscard]] Diagnostics problemsIn(const Workspace& workspace, Diagnostics problems) const;
    /// The chosen files that are no part of the project, and so were not checked.
    [[nodiscard]] std::vector<std::filesystem::path> strangersTo(const Workspace& workspace) const;

private:
    std::filesystem::path m_folder = ".";
    std::set<std::filesystem::path> m_files; ///< Canonical.
};

} // namespace assay::cli
