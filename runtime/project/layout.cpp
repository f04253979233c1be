#include "project/layout.h"

#include "base/parallel.h"
#include "base/text.h"
#include "io/glob.h"
#include "project/guessed_tables.h"

#include <QUrl>

#include <algorithm>
#include <set>

namespace assay {
namespace {

class Loader {
public:
    Loader(std::shared_ptr<const Folder> folder, const LoadOptions& options) : m_options(options)
    {
        m_layout.folder = std::move(folder);
    }

    LoadedFiles load() &&
    {
        readSpec();
        loadSchemas();
        for (const TableSpec& table : m_layout.spec.tables)
            m_layout.filesOfTable.push_back(addDataFiles(table));
        const auto firstUnclaimed = static_cast<FileIndex>(m_files.size());
        addOtherFiles();
        readNewFiles();
        for (FileIndex file = firstUnclaimed; file < m_files.size(); ++file)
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

    void addGuessedTables(FileIndex file)
    {
        std::vector<TableSpec>& tables = m_layout.spec.tables;
        if (m_tableNames.empty())
            std::ranges::transform(tables, std::inserter(m_tableNames, m_tableNames.end()), &TableSpec::name);
        for (TableSpec& table : guessTables(m_files[file].path, m_files[file].usableRoot())) {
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
        if (isNew)
            entry->second = expandGlob(*m_layout.folder, pattern);
        return entry->second;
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
        const Folder& folder = *m_layout.folder;
        if (const std::string* text = builtIn(file.path); text && !folder.contains(file.path)) {
            file.isBuiltIn = true;
            file.document = Document::read(*text);
        } else if (auto bytes = folder.read(file.path)) {
            file.document = Document::read(std::move(*bytes));
        } else {
            file.readError = bytes.error();
            file.readErrorCode = folder.isTooLarge(file.path) ? Code::Limit : Code::File;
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

Layout withNewFile(Layout layout, const std::string& path)
{
    const auto file = static_cast<FileIndex>(layout.tablesOfFile.size());
    layout.fileByPath[path] = file;
    layout.tablesOfFile.emplace_back();
    for (TableIndex table = 0; table < layout.spec.tables.size(); ++table) {
        if (std::ranges::any_of(layout.spec.tables[table].files,
                                [&](const std::string& pattern) { return matchesGlob(pattern, path); })) {
            layout.tablesOfFile[file].push_back(table);
            layout.filesOfTable[table].push_back(file);
        }
    }
    return layout;
}

std::optional<std::string> referredSchemaPath(const std::string& fromFile, std::string_view ref)
{
    if (ref.empty() || ref.starts_with('#'))
        return fromFile;
    const QUrl url(QString::fromUtf8(ref.data(), static_cast<qsizetype>(ref.size())));
    if (!url.isRelative() || !url.host().isEmpty())
        return std::nullopt;
    return containedPath((std::filesystem::path(fromFile).parent_path() / url.path().toStdString()).generic_string());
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
