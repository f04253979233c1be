#include "project/loader.h"

#include "base/parallel.h"
#include "base/spelling.h"
#include "base/text.h"
#include "io/glob.h"
#include "project/guessed_tables.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

class Loader {
public:
    Loader(std::shared_ptr<const Folder> folder, const LoadOptions& options) : m_options(options)
    {
        m_layout.folder = std::move(folder);
        m_layout.mods = options.mods;
    }

    LoadedFiles load() &&
    {
        readSpec();
        loadSchemas();
        for (const TableSpec& table : m_layout.spec.tables)
            m_layout.filesOfTable.push_back(addDataFiles(table));
        const auto firstUnclaimed = static_cast<FileIndex>(m_files.size());
        addOtherFiles();
        const auto firstPatch = static_cast<FileIndex>(m_files.size());
        addPatches();
        readNewFiles();
        for (FileIndex file = firstUnclaimed; file < firstPatch; ++file)
            addGuessedTables(file);

        m_layout.tablesOfFile.resize(m_files.size());
        for (TableIndex table = 0; table < m_layout.filesOfTable.size(); ++table) {
            for (const FileIndex file : m_layout.filesOfTable[table])
                m_layout.tablesOfFile[file].push_back(table);
        }
        return {std::move(m_layout), std::move(m_files)};
    }

private:
    void readSpec()
    {
        const std::string name(projectFileName);
        m_layout.hasProjectFile = m_layout.folder->contains(name);
        DocumentPtr document = Document::read("{}");
        if (m_layout.hasProjectFile) {
            const FileIndex file = add(name, FileRole::Project);
            readNewFiles();
            if (m_files[file].document)
                document = m_files[file].document;
        }
        ProjectSpec& spec = m_layout.spec;
        spec = readProjectFile(document, m_options.games, m_options.assumedGame, m_layout.problems);
        m_layout.dialect = m_options.dialect.value_or(spec.dialect.value_or(m_options.defaultDialect));
        if (spec.tables.empty() && spec.otherFiles.empty() && !hasNewerFormat(*document))
            spec.otherFiles.emplace_back("**/*.json");
    }

    void loadSchemas()
    {
        const std::size_t first = m_files.size();
        for (const TableSpec& table : m_layout.spec.tables) {
            for (const std::string& path : {table.schema, table.rowSchema}) {
                if (!path.empty())
                    add(path, FileRole::Schema);
            }
        }
        for (std::size_t file = first; file < m_files.size(); ++file) {
            if (file == m_readCount)
                readNewFiles();
            addReferredSchemas(ProjectFile(m_files[file]));
        }
    }

    void addReferredSchemas(const ProjectFile& schema)
    {
        const std::size_t nodeCount = schema.document ? schema.document->reading().nodes.size() : 0;
        for (NodeIndex node = 0; node < nodeCount; ++node) {
            const JsonValue value = schema.document->valueAt(node);
            if (!value.isString() || value.key() != "$ref")
                continue;
            const auto path = referredSchemaPath(schema.path, value.string());
            if (path && (m_layout.folder->contains(*path) || builtIn(*path)))
                add(*path, FileRole::Schema);
        }
    }

    std::vector<FileIndex> addDataFiles(const TableSpec& table)
    {
        std::vector<FileIndex> files;
        for (const std::string& pattern : table.files) {
            if (!isGlob(pattern)) {
                files.push_back(add(pattern, FileRole::Data));
                continue;
            }
            const std::size_t countBefore = files.size();
            for (const std::string& path : expand(pattern)) {
                if (const FileIndex file = add(path, FileRole::Data); m_files[file].role == FileRole::Data)
                    files.push_back(file);
            }
            if (files.size() == countBefore) {
                m_layout.problems.push_back({.code = Code::File,
                                             .where = table.declaredAt,
                                             .address = escapeStep(table.name),
                                             .message = "no file matches " + quote(pattern)});
            }
        }
        std::ranges::sort(files);
        files.erase(std::unique(files.begin(), files.end()), files.end());
        return files;
    }

    void addOtherFiles()
    {
        for (const std::string& pattern : m_layout.spec.otherFiles) {
            for (const std::string& path : expand(pattern)) {
                if (!asciiLower(path).ends_with(".schema.json") && !matchesGlob("**/node_modules/**", path))
                    add(path, FileRole::Data);
            }
        }
    }

    /// Every data file gets a patch in every mod, if only one that does not exist yet, so that edits have a place to
    /// go.
    void addPatches()
    {
        std::vector<std::string> dataPaths;
        std::vector<std::string> ownPaths;
        for (const ProjectFile& file : m_layout.mods.empty() ? std::span<ProjectFile>() : m_files) {
            if (file.role == FileRole::Data)
                dataPaths.push_back(file.path);
            if (file.role == FileRole::Data && m_layout.folder->contains(file.path))
                ownPaths.push_back(file.path);
        }
        const Speller speller(std::vector<std::string_view>(ownPaths.begin(), ownPaths.end()));
        for (const Mod& mod : m_layout.mods) {
            for (const std::string& path : dataPaths)
                add(mod.pathOf(path), FileRole::Patch);
            for (const std::string& path : expandGlob(*mod.folder, "**/*.json"))
                checkPatchHasTarget(mod, path, speller);
        }
    }

    void checkPatchHasTarget(const Mod& mod, const std::string& path, const Speller& ownPaths)
    {
        const bool isRead = m_layout.fileByPath.contains(mod.pathOf(path));
        const std::string guess = didYouMean(path, ownPaths);
        if (isRead && (m_layout.folder->contains(path) || guess.empty() || isClaimedByGlob(path)))
            return;
        m_layout.problems.push_back(
            {.code = Code::Mod,
             .severity = Severity::Warning,
             .where = {mod.pathOf(path)},
             .message = "the project has no table in " + quote(path) + " for this file to patch" + guess});
    }

    [[nodiscard]] bool isClaimedByGlob(const std::string& path) const
    {
        return std::ranges::any_of(m_layout.spec.tables, [&](const TableSpec& table) { return table.takesFile(path); });
    }

    void addGuessedTables(FileIndex file)
    {
        std::vector<TableSpec>& tables = m_layout.spec.tables;
        if (m_tableNames.empty())
            std::ranges::transform(tables, std::inserter(m_tableNames, m_tableNames.end()), &TableSpec::name);
        JsonValue root = m_files[file].usableRoot();
        for (const Mod& mod : m_layout.mods)
            root = root ? root : m_files[m_layout.fileByPath.at(mod.pathOf(m_files[file].path))].usableRoot();
        for (TableSpec& table : guessTables(m_files[file].path, root)) {
            while (!m_tableNames.insert(table.name).second)
                table.name += '_';
            tables.push_back(std::move(table));
            m_layout.filesOfTable.push_back({file});
        }
    }

    /// Many tables may share one glob, which is then listed once.
    const std::vector<std::string>& expand(const std::string& pattern)
    {
        const auto [entry, isNew] = m_expanded.try_emplace(pattern);
        std::vector<std::string>& paths = entry->second;
        if (!isNew)
            return paths;
        paths = expandGlob(*m_layout.folder, pattern);
        std::erase_if(paths, [&](const std::string& path) { return m_layout.modOf(path) != nullptr; });
        for (const Mod& mod : m_layout.mods)
            std::ranges::move(expandGlob(*mod.folder, pattern), std::back_inserter(paths));
        return paths;
    }

    FileIndex add(const std::string& path, FileRole role)
    {
        const auto [entry, isNew] = m_layout.fileByPath.try_emplace(path, m_files.size());
        if (isNew)
            m_files.push_back({.path = path, .role = role});
        return entry->second;
    }

    [[nodiscard]] const std::string* builtIn(const std::string& path) const
    {
        const auto game = std::ranges::find(m_options.games, m_layout.spec.game, &GameDeclaration::name);
        if (game == m_options.games.end())
            return nullptr;
        const auto file = game->builtInFiles.find(path);
        return file == game->builtInFiles.end() ? nullptr : &file->second;
    }

    void readNewFiles()
    {
        const std::span newFiles = std::span(m_files).subspan(std::exchange(m_readCount, m_files.size()));
        parallelFor(newFiles.size(), [&](std::size_t index) { read(newFiles[index]); });
    }

    void read(ProjectFile& file) const
    {
        const Mod* mod = m_layout.modOf(file.path);
        const Folder& folder = mod ? *mod->folder : *m_layout.folder;
        const std::string path = file.path.substr(mod ? mod->path.size() + 1 : 0);
        const auto isInMod = [&](const Mod& one) { return one.folder->contains(path); };
        if (const std::string* text = builtIn(file.path); text && !folder.contains(path)) {
            file.isBuiltIn = true;
            file.document = Document::read(*text);
        } else if (auto bytes = folder.read(path)) {
            file.document = Document::read(std::move(*bytes));
        } else if (!folder.contains(path) &&
                   (mod || (file.role == FileRole::Data && std::ranges::any_of(m_layout.mods, isInMod)))) {
            file.isRemoved = true;
        } else {
            file.readError = bytes.error();
            file.readErrorCode = folder.isTooLarge(path) ? Code::Limit : Code::File;
        }
    }

    const LoadOptions& m_options;
    Layout m_layout;
    std::vector<ProjectFile> m_files;
    std::size_t m_readCount = 0;
    std::map<std::string, std::vector<std::string>> m_expanded;
    std::set<std::string> m_tableNames;
};

} // namespace

LoadedFiles loadFiles(std::shared_ptr<const Folder> folder, const LoadOptions& options)
{
    return Loader(std::move(folder), options).load();
}

} // namespace assay
