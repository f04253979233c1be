#include "authoring/declared_tables.h"

#include "data/bellhold.h"
#include "io/folder.h"

namespace assay {

DeclaredTables::DeclaredTables(const std::filesystem::path& file)
{
    const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
    for (auto folder = whole.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (auto text = readFile(folder / projectFileName)) {
            Diagnostics leftToValidate;
            m_spec = readProjectFile(Document::read(std::move(*text)), optionsWithBellhold().games, {}, leftToValidate);
            m_pathInProject = whole.lexically_relative(folder).generic_string();
            return;
        }
    }
}

std::vector<const TableSpec*> DeclaredTables::tables() const
{
    std::vector<const TableSpec*> inFile;
    for (const TableSpec& table : m_spec.tables) {
        if (table.takesFile(m_pathInProject))
            inFile.push_back(&table);
    }
    return inFile;
}

} // namespace assay
