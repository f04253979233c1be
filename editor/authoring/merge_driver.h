#pragma once

// What merging needs to know of, and tell, the repository around a file.

#include "base/result.h"
#include "project/spec.h"

#include <filesystem>

namespace assay {

/// The tables that the nearest project file above a path declares in it. Only that file is read, since during a merge
/// the others may be in any state.
class DeclaredTables {
public:
    explicit DeclaredTables(const std::filesystem::path& file);

    [[nodiscard]] std::vector<const TableSpec*> tables() const;

private:
    ProjectSpec m_spec;
    std::string m_pathInProject;
};

/// Registers `program` in the repository's own configuration, and names it in the folder's .gitattributes. Returns what
/// it did, for the user.
Result<std::string> setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program,
                                     bool isDryRun);

} // namespace assay
