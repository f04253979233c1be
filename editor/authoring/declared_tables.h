#pragma once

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

} // namespace assay
