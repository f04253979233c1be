#pragma once

#include "io/folder.h"
#include "project/file.h"
#include "project/project_file.h"
#include "project/table.h"

#include <functional>
#include <memory>
#include <vector>

namespace assay {

/// A folder laid over the project. Each of its JSON files patches the project's file of the same path.
struct Mod {
    std::string path; ///< Relative to the project folder. Its files are known by their paths beneath this one.
    std::shared_ptr<const Folder> folder;

    /// The mod in `folder`, for the project in `projectFolder`.
    static Mod at(const std::filesystem::path& folder, const std::filesystem::path& projectFolder);

    [[nodiscard]] std::string pathOf(const std::string& file) const { return path + '/' + file; }
};

struct LoadOptions {
    std::vector<Mod> mods;          ///< Later ones win.
    std::optional<Dialect> dialect; ///< Overrides the project file's.
    Dialect defaultDialect = Dialect::Strict;
    std::vector<GameDeclaration> games;
    std::string assumedGame; ///< For a folder whose project file names no game, or that has none.
    /// For a project that declares no tables and no game: writes, from its JSON files, what a project file would say.
    std::function<std::string(std::span<const ProjectFile>)> inferProject;
};

/// Which files a project has and which tables they feed: all that editing data leaves as it is.
struct Layout {
    std::shared_ptr<const Folder> folder;
    std::shared_ptr<const LoadOptions> options;
    std::vector<Mod> mods;
    ProjectSpec spec;
    Dialect dialect = Dialect::Strict;
    bool hasProjectFile = false;
    Diagnostics problems; ///< With the project file.
    std::vector<std::vector<FileIndex>> filesOfTable;
    std::vector<std::vector<TableIndex>> tablesOfFile;
    std::map<std::string, FileIndex, std::less<>> fileByPath;

    /// Reads any file by the path that it is known by, be it the project's or a mod's.
    [[nodiscard]] Result<std::string> read(const std::string& path) const;
    /// The paths of the files directly in `directory`, by name. Of two with one name, the later mod's is listed.
    [[nodiscard]] std::vector<std::string> list(const std::string& directory) const;
    /// The mod that holds the file known by `path`; null for the project's own.
    [[nodiscard]] const Mod* modOf(std::string_view path) const;
};

/// The layout with one more data file, after all the others.
Layout withNewFile(Layout layout, const std::string& path);

/// `godot` beneath a folder with a project.godot, else `strict`.
Dialect defaultDialectFor(const std::filesystem::path& folder);

} // namespace assay
