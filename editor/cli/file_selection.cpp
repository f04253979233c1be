#include "cli/file_selection.h"

#include "authoring/disk_scan.h"

#include <algorithm>

namespace assay::cli {
namespace {

namespace fs = std::filesystem;

fs::path realPath(const fs::path& path)
{
    std::error_code error;
    return fs::weakly_canonical(path, error);
}

std::optional<fs::path> declaredProjectOf(const fs::path& file)
{
    std::error_code error;
    for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (fs::exists(above / projectFileName, error))
            return above;
    }
    return std::nullopt;
}

Result<fs::path> projectOf(const std::set<fs::path>& files)
{
    const auto folderOf = [](const fs::path& file) { return declaredProjectOf(file).value_or(file.parent_path()); };
    const fs::path folder = folderOf(*files.begin());
    for (const fs::path& file : files) {
        if (folderOf(file) != folder)
            return Failure{files.begin()->string() + " and " + file.string() +
                           " are not of one project; name the project's folder before the files"};
    }
    return folder;
}

} // namespace

Result<FileSelection> FileSelection::from(std::span<const std::string> paths)
{
    FileSelection selection;
    std::error_code error;
    const bool namesFolder = !paths.empty() && !fs::is_regular_file(paths.front(), error);
    if (namesFolder)
        selection.m_folder = paths.front();
    for (const std::string& path : paths.subspan(namesFolder ? 1 : 0)) {
        const fs::path file = fs::exists(path, error) ? fs::path(path) : selection.m_folder / path;
        if (!fs::exists(file, error))
            return Failure{path + " does not exist"};
        if (fs::is_directory(file, error))
            return Failure{path + " is a folder; only the first argument can be one"};
        selection.m_files.insert(realPath(file));
    }
    if (!namesFolder && !paths.empty()) {
        const auto folder = projectOf(selection.m_files);
        if (!folder)
            return folder.failure();
        selection.m_folder = *folder;
    }
    return selection;
}

Diagnostics FileSelection::problemsIn(const Workspace& workspace, Diagnostics problems) const
{
    if (m_files.empty() || m_files.contains(realPath(workspace.folder() / projectFileName)))
        return problems;
    std::map<std::string, bool> isChosen;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        const auto [entry, isNew] = isChosen.try_emplace(problem.where.file);
        if (isNew)
            entry->second = m_files.contains(realPath(workspace.folder() / problem.where.file));
        return !entry->second;
    });
    return problems;
}

std::vector<fs::path> FileSelection::strangersTo(const Workspace& workspace) const
{
    if (m_files.empty())
        return {};
    std::set<fs::path> strangers = m_files;
    for (const auto& [path, stamp] : stampFiles(workspace.written(), workspace.folder()))
        strangers.erase(realPath(workspace.folder() / path));
    return {strangers.begin(), strangers.end()};
}

} // namespace assay::cli
