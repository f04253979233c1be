#pragma once

#include "project/layout.h"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace assay {

struct LoadedFiles;

struct RowRef {
    TableIndex table = 0;
    RowIndex row = 0;

    bool operator==(const RowRef&) const = default;
};

/// A file that does not exist counts as an empty text.
struct FileChange {
    std::string path;
    Splices splices;
    bool existsAfter = true;
    /// For a file in the project's folder that is not the project's own, such as a closed mod's: the text that the
    /// splices were made for. A Workspace takes it in first.
    DocumentPtr unreadBase;
};

/// At most one entry a file.
using Change = std::vector<FileChange>;

/// A project's files, tables and rows at one moment. Immutable, cheap to copy and safe to read from any thread. The
/// values and tables that it hands out are valid for as long as it, or a copy, lives.
class Snapshot {
public:
    /// Never fails: what cannot be read is recorded, and the checker reports it.
    static Snapshot load(const std::filesystem::path& folder, LoadOptions options = {});
    static Snapshot load(std::shared_ptr<const Folder> folder, const LoadOptions& options = {});

    /// The snapshot after the change, sharing every untouched document and table with this one. A new file joins the
    /// tables whose globs match it. A change to the project file or a schema, or to which other files there are, may
    /// give other tables.
    [[nodiscard]] Snapshot withChange(const Change& change) const;
    /// The change that leads from `withChange(change)` back to exactly these bytes.
    [[nodiscard]] Change inverseOf(const Change& change) const;

    /// The snapshot with the first `count` of its mods, or all of them, laid over the data. A loaded snapshot holds the
    /// mods' files but has not applied them. Changes are made to that one, never to this function's result.
    [[nodiscard]] Snapshot withMods(std::optional<std::size_t> count = std::nullopt) const;

    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    [[nodiscard]] const ProjectSpec& spec() const { return m_layout->spec; }

    [[nodiscard]] std::span<const ProjectFile> files() const { return *m_files; }
    [[nodiscard]] const ProjectFile& file(FileIndex index) const { return (*m_files)[index]; }
    [[nodiscard]] std::optional<FileIndex> findFile(std::string_view path) const;

    [[nodiscard]] TableIndex tableCount() const { return static_cast<TableIndex>(m_tables.size()); }
    [[nodiscard]] const Table& table(TableIndex index) const { return *m_tables[index]; }
    [[nodiscard]] std::optional<TableIndex> findTable(std::string_view name) const;
    [[nodiscard]] std::vector<const TableSpec*> tablesIn(FileIndex file) const;

    /// The innermost row whose text holds the offset.
    [[nodiscard]] std::optional<RowRef> rowAt(FileIndex file, ByteOffset offset) const;

    /// "TABLE/ROW/FIELD/...".
    [[nodiscard]] std::string addressOf(RowRef row, std::span<const std::string> field = {}) const;

private:
    static Snapshot from(LoadedFiles loaded);
    void buildAllTables();
    [[nodiscard]] std::shared_ptr<const Table> buildTable(TableIndex index, const Table* previous) const;

    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const std::vector<ProjectFile>> m_files;
    std::vector<std::shared_ptr<const Table>> m_tables;
};

} // namespace assay
