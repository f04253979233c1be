#include "project/loader.h"

#include "base/parallel.h"
#include "base/text.h"
#include "io/glob.h"
#include "project/guessed_tables.h"
#include "project/json_files.h"
#include "project/schema_outline.h"
#include "project/stray_patches.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

class Loader {
public:
    Loader(std::shared_ptr<const Folder> folder, std::shared_ptr<const LoadOptions> options,
           std::vector<ProjectFile> known)
        : m_options(*options), m_files(std::move(known)), m_knownCount(m_files.size()), m_readCount(m_knownCount)
    {
        m_layout.folder = std::move(folder);
        m_layout.mods = options->mods;
        m_layout.options = std::move(options);
        for (FileIndex file = 0; file < m_files.size(); ++file)
            m_layout.fileByPath[m_files[file].path] = file;
    }

    LoadedFiles load() &&
    {
        readSpec();
        loadSchemas();
        for (const TableSpec& table : m_layout.spec.tables)
            m_layout.filesOfTable.push_back(addDataFiles(table));
        const std::vector<FileIndex> unclaimed = addOtherFiles();
        addPatches();
        readNewFiles();
        for (const FileIndex file : unclaimed)
            addGuessedTables(file);

        m_layout.tablesOfFile.resize(m_files.size());
        for (TableIndex table = 0; table < m_layout.filesOfTable.size(); ++table) {
            for (const FileIndex file : m_layout.filesOfTable[table])
                m_layout.tablesOfFile[file].push_back(table);
        }
        if (m_steadyOptions)
            m_layout.options = m_steadyOptions;
        return {std::move(m_layout), std::move(m_files)};
    }

private:
    void readSpec()
    {
        const std::string name(projectFileName);
        m_layout.hasProjectFile = exists(name);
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
        if (!spec.tables.empty() || hasNewerFormat(*document))
            return;
        if (m_options.inferProject && !document->root().member("tables").hasChildren() &&
            !document->root().member("game"))
            inferSpec(document);
        if (spec.otherFiles.empty())
            spec.otherFiles.emplace_back("**/*.json");
    }

    /// Reads the project file again, with what is inferred in the place of a game's declaration.
    void inferSpec(const DocumentPtr& document)
    {
        const std::vector<ProjectFile> files = readJsonFiles(m_layout, m_files);
        for (const ProjectFile& file : files)
            m_readAlready[file.path] = file.document;
        const GameDeclaration inferred{"inferred", m_options.inferProject(files)};
        // Were it inferred anew at each layout, a few edits could make a reference and its warnings vanish.
        auto steady = std::make_shared<LoadOptions>(m_options);
        steady->inferProject = [text = inferred.declaration](std::span<const ProjectFile>) { return text; };
        m_steadyOptions = std::move(steady);

        ProjectSpec& spec = m_layout.spec;
        m_layout.problems.clear();
        spec = readProjectFile(document, {&inferred, 1}, inferred.name, m_layout.problems);
        spec.game.clear();
        spec.isInferred = true;
        for (const JsonValue schema : spec.sources.back()->root().member("schemas").children())
            m_inferredSchemas[schema.key()] = schema.string();
        for (const JsonValue path : spec.sources.back()->root().member("skipped").children())
            m_skipped.insert(path.string());
        dropTablesWithoutFiles();
    }

    /// An edit may have removed the file that a table was inferred from.
    void dropTablesWithoutFiles()
    {
        ProjectSpec& spec = m_layout.spec;
        std::set<std::string> dropped;
        std::erase_if(spec.tables, [&](const TableSpec& table) {
            return std::ranges::all_of(table.files, std::bind_front(&Loader::isRemoved, this)) &&
                   dropped.insert(table.name).second;
        });
        const auto isDropped = [&](const std::string& table) { return dropped.contains(table); };
        std::erase_if(spec.references, [&](const ReferenceRule& rule) {
            return isDropped(rule.table) || std::ranges::any_of(rule.to, isDropped);
        });
    }

    void loadSchemas()
    {
        const std::size_t first = m_inUse.size();
        for (const TableSpec& table : m_layout.spec.tables) {
            for (const std::string& path : {table.schema, table.rowSchema}) {
                if (!path.empty())
                    add(path, FileRole::Schema);
            }
        }
        for (std::size_t next = first; next < m_inUse.size(); ++next) {
            if (m_inUse[next] >= m_readCount)
                readNewFiles();
            addReferredSchemas(ProjectFile(m_files[m_inUse[next]]));
        }
    }

    void addReferredSchemas(const ProjectFile& schema)
    {
        if (!schema.document)
            return;
        for (const std::string& path :
             referredSchemaFiles(schema.path, *schema.document, m_layout.spec.schemaFolders)) {
            if (exists(path) || builtIn(path))
                add(path, FileRole::Schema);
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
            bool hasMatch = false;
            for (const std::string& path : expand(pattern)) {
                if (const FileIndex file = add(path, FileRole::Data); m_files[file].role == FileRole::Data) {
                    files.push_back(file);
                    hasMatch = hasMatch || !isGone(path);
                }
            }
            if (!hasMatch) {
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

    std::vector<FileIndex> addOtherFiles()
    {
        const auto first = std::ssize(m_inUse);
        for (const std::string& pattern : m_layout.spec.otherFiles) {
            for (const std::string& path : expand(pattern)) {
                if (mayHoldGuessedTables(path) && !m_skipped.contains(path) && !isGone(path))
                    add(path, FileRole::Data);
            }
        }
        return {m_inUse.begin() + first, m_inUse.end()};
    }

    /// Every data file gets a patch in every mod, if only one that does not exist yet, so that edits have a place to
    /// go.
    void addPatches()
    {
        std::vector<std::string> dataPaths;
        for (const ProjectFile& file : m_layout.mods.empty() ? std::span<const ProjectFile>() : m_files) {
            if (file.role == FileRole::Data)
                dataPaths.push_back(file.path);
        }
        for (const Mod& mod : m_layout.mods) {
            for (const std::string& path : dataPaths)
                add(mod.pathOf(path), FileRole::Patch);
            std::ranges::move(findStrayPatches(m_layout, mod, dataPaths), std::back_inserter(m_layout.problems));
        }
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
        const auto listedCount = std::ssize(paths);
        for (const ProjectFile& file : std::span(m_files).first(m_knownCount)) {
            if (matchesGlob(pattern, file.path) &&
                !std::binary_search(paths.begin(), paths.begin() + listedCount, file.path))
                paths.push_back(file.path);
        }
        std::ranges::sort(paths);
        std::erase_if(paths, [&](const std::string& path) { return m_layout.modOf(path) != nullptr; });
        for (const Mod& mod : m_layout.mods)
            std::ranges::move(expandGlob(*mod.folder, pattern), std::back_inserter(paths));
        return paths;
    }

    FileIndex add(const std::string& path, FileRole role)
    {
        const auto [entry, isNew] = m_layout.fileByPath.try_emplace(path, m_files.size());
        if (isNew)
            m_files.push_back({.path = path});
        m_isInUse.resize(m_files.size());
        if (!m_isInUse[entry->second]) {
            m_isInUse[entry->second] = true;
            m_inUse.push_back(entry->second);
            m_files[entry->second].role = role;
        }
        return entry->second;
    }

    [[nodiscard]] bool isRemoved(const std::string& path) const
    {
        const auto entry = m_layout.fileByPath.find(path);
        return entry != m_layout.fileByPath.end() && m_files[entry->second].isRemoved;
    }

    /// Removed, and not brought by a mod either.
    [[nodiscard]] bool isGone(const std::string& path) const
    {
        const auto isInMod = [&](const Mod& mod) { return mod.folder->contains(path); };
        return isRemoved(path) && std::ranges::none_of(m_layout.mods, isInMod);
    }

    [[nodiscard]] bool exists(const std::string& path) const
    {
        const auto entry = m_layout.fileByPath.find(path);
        const bool isKnown = entry != m_layout.fileByPath.end() && entry->second < m_knownCount;
        return isKnown ? !isRemoved(path) : m_layout.folder->contains(path);
    }

    [[nodiscard]] const std::string* builtIn(const std::string& path) const
    {
        if (const auto schema = m_inferredSchemas.find(path); schema != m_inferredSchemas.end())
            return &schema->second;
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
        } else if (const auto done = m_readAlready.find(file.path); done != m_readAlready.end() && done->second) {
            file.document = done->second;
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
    std::size_t m_knownCount;
    std::size_t m_readCount;
    std::vector<FileIndex> m_inUse; ///< In the order that the project asked for them.
    std::vector<bool> m_isInUse;
    std::map<std::string, std::vector<std::string>> m_expanded;
    std::set<std::string> m_tableNames;
    std::map<std::string, DocumentPtr> m_readAlready;
    FileTexts m_inferredSchemas;
    std::set<std::string> m_skipped; ///< Files that inference found to be no data.
    std::shared_ptr<const LoadOptions> m_steadyOptions;
};

} // namespace

LoadedFiles loadFiles(std::shared_ptr<const Folder> folder, std::shared_ptr<const LoadOptions> options,
                      std::vector<ProjectFile> known)
{
    return Loader(std::move(folder), std::move(options), std::move(known)).load();
}

} // namespace assay
