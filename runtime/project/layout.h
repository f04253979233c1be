#pragma once

#include "io/folder.h"
#include "project/file.h"
#include "project/project_file.h"
#include "project/table.h"

#include <memory>
#include <vector>

namespace assay {

struct LoadOptions {
    std::optional<Dialect> dialect; ///< Overrides the project file's.
    Dialect defaultDialect = Dialect::Strict;
    std::vector<GameDeclaration> games;
    std::string assumedGame; ///< For a folder whose project file names no game, or that has none.
};

/// Which files a project has and which tables they feed: all that editing data leaves as it is.
struct Layout {
    std::shared_ptr<const Folder> folder;
    ProjectSpec spec;
    Dialect dialect = Dialect::Strict;
    bool hasProjectFile = false;
    Diagnostics problems; ///< With the project file.
    std::vector<std::vector<FileIndex>> filesOfTable;
    std::vector<std::vector<TableIndex>> tablesOfFile;
    std::map<std::string, FileIndex, std::less<>> fileByPath;
};

struct LoadedFiles {
    Layout layout;
    std::vector<ProjectFile> files;
};

/// Reads the project file, then every data and schema file that it leads to.
LoadedFiles loadFiles(std::shared_ptr<const Folder> folder, const LoadOptions& options);

/// The layout with one more data file, after all the others.
Layout withNewFile(Layout layout, const std::string& path);

/// The project path that a schema's `$ref` to another file means, or nothing if it is a URL or leaves the project.
std::optional<std::string> referredSchemaPath(const std::string& fromFile, std::string_view ref);

/// `godot` beneath a folder with a project.godot, else `strict`.
Dialect defaultDialectFor(const std::filesystem::path& folder);

} // namespace assay
