#include "authoring/find_values.h"

#include "project/references.h"

namespace assay {
namespace {

class TableSearch {
public:
    TableSearch(const Snapshot& snapshot, TableIndex table, const TextQuery& query,
                const std::function<void(FoundValue)>& visit)
        : m_snapshot(snapshot), m_table(snapshot.table(table)), m_references(snapshot, table), m_query(query),
          m_visit(visit), m_row{table, 0}
    {
    }

    void searchRow(RowIndex row)
    {
        m_row.row = row;
        m_idField = m_table.idField(row);
        if (!m_idField && !m_table.ids().keys().isStandIn(row) && m_query.firstIn(m_table.id(row)))
            m_visit({m_row, {}, FoundValue::Kind::Id, std::string(m_table.id(row))});
        m_paths = PathCursor(m_table.row(row));
        searchIn(m_table.row(row), 0);
    }

private:
    void searchIn(JsonValue value, int depth)
    {
        if (depth > 0 && value.hasKey() && m_query.firstIn(value.key(m_scratch)) && (depth > 1 || isEntry(value)))
            report(value, FoundValue::Kind::Key, value.key());
        for (const JsonValue child : value.children())
            searchIn(child, depth + 1);
        if (!value.isString() && !value.isNumber() && !value.is(JsonKind::Boolean))
            return;
        if (const auto text = value.isString() ? value.string(m_scratch) : value.source(); m_query.firstIn(text))
            report(value, value == m_idField ? FoundValue::Kind::Id : FoundValue::Kind::Value, std::string(text));
    }

    /// Whether a row's own member has a key that is data, not the name of a column.
    [[nodiscard]] bool isEntry(JsonValue member) const
    {
        return m_table.spec().kind == TableKind::Settings ||
               m_references.ruleAt(m_row.row, JsonPath{member.key()}, true) != nullptr;
    }

    void report(JsonValue value, FoundValue::Kind kind, std::string text)
    {
        // Tables may nest, and a value belongs to the innermost.
        const FileIndex file = m_table.partOf(m_row.row).file;
        const bool isShared = m_snapshot.layout().tablesOfFile[file].size() > 1;
        if (isShared && m_snapshot.rowAt(file, value.range().begin) != m_row)
            return;
        const bool isRow = value == m_table.row(m_row.row);
        m_visit({m_row, isRow ? JsonPath() : m_paths->pathTo(value.range().begin), kind, std::move(text)});
    }

    const Snapshot& m_snapshot;
    const Table& m_table;
    ReferenceFinder m_references;
    const TextQuery& m_query;
    const std::function<void(FoundValue)>& m_visit;
    RowRef m_row;
    JsonValue m_idField;
    std::optional<PathCursor> m_paths;
    std::string m_scratch;
};

} // namespace

void forEachFound(const Snapshot& snapshot, const ValueSearch& search, const std::function<void(FoundValue)>& visit,
                  const std::stop_token& stop)
{
    for (TableIndex table = 0; table < snapshot.tableCount(); ++table) {
        if (search.table.value_or(table) != table)
            continue;
        TableSearch rows(snapshot, table, search.query, visit);
        for (RowIndex row = 0; row < snapshot.table(table).rowCount() && !stop.stop_requested(); ++row)
            rows.searchRow(row);
    }
}

} // namespace assay
