#include "project/json_files.h"

#include "base/parallel.h"
#include "base/text.h"
#include "io/glob.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

bool isOfPackage(const std::string& path)
{
    return matchesGlob("**/node_modules/**", path);
}

} // namespace

std::vector<ProjectFile> readJsonFiles(const Layout& layout, std::span<const ProjectFile> known)
{
    constexpr std::string_view everyFile = "**/*.json";
    const std::vector<std::string>& only = layout.spec.otherFiles;
    std::map<std::string, const ProjectFile*> byPath;
    for (std::string& path : expandGlob(*layout.folder, everyFile))
        byPath[std::move(path)] = nullptr;
    for (const ProjectFile& file : known) {
        if (!file.isBuiltIn && matchesGlob(everyFile, file.path))
            byPath[file.path] = &file;
    }

    std::vector<ProjectFile> files;
    for (const auto& entry : byPath) {
        const auto& [path, file] = entry;
        const auto takesIt = [&](const std::string& pattern) { return matchesGlob(pattern, entry.first); };
        const bool isWanted = only.empty() || !layout.spec.tables.empty() || std::ranges::any_of(only, takesIt);
        if (isWanted && !(file && file->isRemoved) && !layout.modOf(path) && !isOfPackage(path))
            files.push_back(file ? *file : ProjectFile{.path = path});
    }
    parallelFor(files.size(), [&](std::size_t index) {
        if (auto text = files[index].document ? Failure{} : layout.folder->read(files[index].path))
            files[index].document = Document::read(std::move(*text));
    });
    return files;
}

bool mayHoldGuessedTables(const std::string& path)
{
    return !asciiLower(path).ends_with(".schema.json") && !isOfPackage(path);
}

} // namespace assay
