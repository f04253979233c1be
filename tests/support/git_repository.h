#pragma once

#include "support/temp_project.h"

namespace assay::test {

/// Real git in a folder of its own, with the files committed on the branch "main".
class GitRepository : public TempProject {
public:
    explicit GitRepository(const std::map<std::string, std::string>& files);

    /// Gives git's exit status.
    int git(const QStringList& arguments) const;
    void commitAll() const;
    /// Commits a version of the file on a side branch and another on main, and merges them.
    [[nodiscard]] int mergeVersions(const std::string& file, std::string_view ours, std::string_view theirs) const;
};

} // namespace assay::test
