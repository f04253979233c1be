#include "authoring/disk_scan.h"

#include "io/glob.h"
#include "project/json_files.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

std::set<std::string> globsOf(const ProjectSpec& spec)
{
    std::set<std::string> globs(spec.otherFiles.begin(), spec.otherFiles.end());
    for (const TableSpec& table : spec.tables)
        std::ranges::copy_if(table.files, std::inserter(globs, globs.end()), isGlob);
    return globs;
}

} // namespace

bool belongsToProject(const Snapshot& written, const std::string& path)
{
    if (written.findFile(path) || path == projectFileName)
        return true;
    if (!containedPath(path) || written.layout().modOf(path))
        return false;
    const ProjectSpec& spec = written.spec();
    return std::ranges::any_of(spec.tables, [&](const TableSpec& table) { return table.takesFile(path); }) ||
           (std::ranges::any_of(spec.otherFiles, [&](const std::string& glob) { return matchesGlob(glob, path); }) &&
            mayHoldGuessedTables(path));
}

DiskStamps stampFiles(const Snapshot& written, const std::filesystem::path& folder)
{
    DiskStamps stamps;
    const auto stamp = [&](const std::string& path) {
        std::error_code missing;
        const std::filesystem::path onDisk = folder / path;
        if (const FileStamp found{last_write_time(onDisk, missing), file_size(onDisk, missing)}; !missing)
            stamps.emplace(path, found);
    };
    stamp(std::string(projectFileName));
    for (const ProjectFile& file : written.files())
        stamp(file.path);
    for (const std::string& glob : globsOf(written.spec())) {
        for (const std::string& path : expandGlob(*written.layout().folder, glob)) {
            if (!stamps.contains(path) && belongsToProject(written, path))
                stamp(path);
        }
    }
    if (!written.spec().game.empty()) {
        std::ranges::for_each(written.layout().list("scripts"), stamp);
        // A check reads the scripts as they are then, so it may have seen one that came and went between two looks.
        std::error_code missing;
        stamps.emplace("scripts", FileStamp{last_write_time(folder / "scripts", missing), 0});
    }
    return stamps;
}

std::vector<std::string> differingFiles(const DiskStamps& before, const DiskStamps& after)
{
    std::vector<std::string> paths;
    for (const auto& [path, stamp] : before) {
        if (const auto now = after.find(path); now == after.end() || now->second != stamp)
            paths.push_back(path);
    }
    for (const auto& [path, stamp] : after) {
        if (!before.contains(path))
            paths.push_back(path);
    }
    return paths;
}

} // namespace assay
