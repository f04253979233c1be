#include "project/layout.h"

#include "base/text.h"

#include <algorithm>

namespace assay {

Mod Mod::at(const std::filesystem::path& folder, const std::filesystem::path& projectFolder)
{
    const auto disk = std::make_shared<DiskFolder>(folder);
    return {disk->root().lexically_proximate(DiskFolder(projectFolder).root()).generic_string(), disk};
}

Result<std::string> Layout::read(const std::string& path) const
{
    const Mod* mod = modOf(path);
    const auto inside = containedPath(path.substr(mod ? mod->path.size() + 1 : 0));
    if (!inside)
        return Failure{quote(path) + " is not a path inside the project folder"};
    return (mod ? mod->folder : folder)->read(*inside);
}

std::vector<std::string> Layout::list(const std::string& directory) const
{
    const auto inside = containedPath(directory);
    if (!inside)
        return {};
    std::map<std::string, std::string> knownAs;
    for (const std::string& path : folder->list(*inside, 1))
        knownAs[path] = path;
    for (const Mod& mod : mods) {
        for (const std::string& path : mod.folder->list(*inside, 1))
            knownAs[path] = mod.pathOf(path);
    }
    std::vector<std::string> paths;
    paths.reserve(knownAs.size());
    for (const auto& [name, path] : knownAs)
        paths.push_back(path);
    return paths;
}

const Mod* Layout::modOf(std::string_view path) const
{
    const Mod* innermost = nullptr;
    for (const Mod& mod : mods) {
        if (path.starts_with(mod.pathOf("")) && (!innermost || mod.path.size() > innermost->path.size()))
            innermost = &mod;
    }
    return innermost;
}

Layout withNewFile(Layout layout, const std::string& path)
{
    const auto file = static_cast<FileIndex>(layout.tablesOfFile.size());
    layout.fileByPath[path] = file;
    layout.tablesOfFile.emplace_back();
    for (TableIndex table = 0; table < layout.spec.tables.size(); ++table) {
        if (layout.spec.tables[table].takesFile(path)) {
            layout.tablesOfFile[file].push_back(table);
            layout.filesOfTable[table].push_back(file);
        }
    }
    return layout;
}

Dialect defaultDialectFor(const std::filesystem::path& folder)
{
    std::error_code error;
    for (auto above = std::filesystem::canonical(folder, error); above.has_relative_path();
         above = above.parent_path()) {
        if (std::filesystem::exists(above / "project.godot", error))
            return Dialect::Godot;
    }
    return Dialect::Strict;
}

} // namespace assay
