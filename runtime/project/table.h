#pragma once

#include "project/file.h"
#include "project/key_index.h"
#include "project/spec.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace assay {

using TableIndex = std::uint32_t;

/// The first of the table's key fields that the row has.
JsonValue findIdField(const TableSpec& spec, JsonValue row);

/// The rows that one file gives a table.
struct TablePart {
    FileIndex file = 0;
    DocumentPtr document;
    const PathPattern* pattern = nullptr; ///< The `rows` path that fits the file; null if none does.
    RowIndex firstRow = 0;
    RowIndex endRow = 0;
};

/// The rows of one table, file by file in the order of the text. Immutable.
class Table {
public:
    /// `spec` must outlive the table. Rows can be looked up by id and by `indexedFields`. Indexes whose keys have not
    /// changed are taken over from `previous`.
    Table(const TableSpec& spec, std::span<const FileIndex> ownFiles, std::span<const ProjectFile> allFiles,
          std::span<const std::string> indexedFields, const Table* previous);

    [[nodiscard]] const TableSpec& spec() const { return m_spec; }
    [[nodiscard]] const std::string& name() const { return m_spec.name; }
    [[nodiscard]] RowIndex rowCount() const { return static_cast<RowIndex>(m_rows.size()); }
    [[nodiscard]] JsonValue row(RowIndex index) const { return m_rows[index]; }
    [[nodiscard]] std::string_view id(RowIndex index) const { return ids().keys()[index]; }
    [[nodiscard]] std::optional<RowIndex> find(std::string_view rowId) const { return ids().find(rowId); }

    /// The field that holds the row's id; no value if the id is the row's key, its file's name or its position.
    [[nodiscard]] JsonValue idField(RowIndex index) const;
    /// Where to point at a row: its id field, else its key, else its first byte.
    [[nodiscard]] ByteRange idRange(RowIndex index) const;

    [[nodiscard]] const KeyIndex& ids() const { return *m_ids; }
    /// The index of one of the indexed fields, or of the ids for "".
    [[nodiscard]] const KeyIndex& index(std::string_view field) const;

    /// In the order of their file indexes.
    [[nodiscard]] std::span<const TablePart> parts() const { return m_parts; }
    [[nodiscard]] const TablePart& partOf(RowIndex index) const;
    [[nodiscard]] const TablePart* partIn(FileIndex file) const;
    /// The half-open range of the part's rows whose text overlaps `range`.
    [[nodiscard]] std::pair<RowIndex, RowIndex> rowsOverlapping(const TablePart& part, ByteRange range) const;

    /// False if a file is missing, broken or of the wrong shape, so that a row which is not here may exist after all.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

    /// The row that this one inherits from.
    [[nodiscard]] std::optional<RowIndex> parentOf(RowIndex index) const;
    /// The row's own field or, failing that, the nearest ancestor's.
    [[nodiscard]] JsonValue inheritedField(RowIndex index, std::string_view field) const;
    /// The fields that the row has only from its ancestors, the nearest's first.
    [[nodiscard]] std::vector<JsonValue> inheritedFields(RowIndex index) const;

private:
    void addPart(FileIndex index, const ProjectFile& file, KeyList& rowIds);
    [[nodiscard]] KeyList keysOf(std::string_view field) const;

    const TableSpec& m_spec;
    std::vector<TablePart> m_parts;
    std::vector<JsonValue> m_rows;
    std::shared_ptr<const KeyIndex> m_ids;
    std::map<std::string, std::shared_ptr<const KeyIndex>, std::less<>> m_fieldIndexes;
    bool m_isComplete = true;
};

} // namespace assay
