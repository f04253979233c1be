#include "authoring/merge_driver.h"

#include "authoring/git.h"
#include "data/bellhold.h"
#include "io/safe_write.h"

#include <QString>

#include <fmt/format.h>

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

Result<std::string> setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program,
                                     bool isDryRun)
{
    if (const auto inside = runGit(folder, {"rev-parse", "--git-dir"}); !inside)
        return inside.failure();
    const DiskFolder disk(folder);
    const std::string name = ".gitattributes";
    const auto before = disk.contains(name) ? disk.read(name) : std::string();
    if (!before)
        return before.failure();
    const char* lineBreak = before->find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string after = *before;
    for (const char* line : {"*.[jJ][sS][oO][nN] merge=assay", "project.assay merge=assay"}) {
        if (after.find(line) == std::string::npos)
            after += fmt::format("{}{}{}", after.empty() || after.ends_with('\n') ? "" : lineBreak, line, lineBreak);
    }
    // Git hands this to a shell, after replacing what follows each %.
    const QString quoted = QString::fromStdString(program.string()).replace('\'', R"('\'')").replace('%', "%%");
    const std::string command = fmt::format("'{}' merge -- %O %A %B %P", quoted.toStdString());

    if (!isDryRun) {
        if (const auto set =
                runGit(folder, {"config", "--local", "merge.assay.driver", QString::fromStdString(command)});
            !set)
            return set.failure();
        const FileWrite write{name, after,
                              disk.contains(name) ? std::optional<std::string_view>(*before) : std::nullopt};
        if (const WriteOutcome outcome = after == *before ? WriteOutcome() : writeFiles(disk, {&write, 1});
            outcome.failure)
            return *outcome.failure;
    }
    return fmt::format("{} merge.assay.driver to: {}\n{}", isDryRun ? "Would set" : "Set", command,
                       after == *before
                           ? ""
                           : fmt::format("{} the driver in {}. Commit that file; each clone runs this command once.\n",
                                         isDryRun ? "Would name" : "Named", (folder / name).string()));
}

} // namespace assay
