#include "authoring/columns.h"

namespace assay {

Columns::Columns(const CheckedProject& project, TableIndex index, Extent extent) : m_extent(extent)
{
    const Table& table = project.snapshot().table(index);
    // The id has the frozen column at the side.
    if (const auto& keys = table.spec().keys; keys.size() == 1 && keys.front().size() == 1)
        m_known.insert(keys.front().front());
    // An inferred schema says what the rows had when they were opened, and so would keep a column that has gone.
    const bool hasOwnSchema = !project.snapshot().spec().isInferred;
    for (const std::string& field : hasOwnSchema ? project.rowSchema(index).fieldNames() : std::vector<std::string>())
        add(field);
    addFieldsOf(table, 0, table.rowCount());
    // Without a column there would be no cell to choose a row by.
    if (m_paths.empty()) {
        m_paths.emplace_back();
        m_hasValueColumn = true;
    }
}

void Columns::addFieldsOf(const Table& table, RowIndex first, RowIndex end)
{
    std::string scratch;
    for (RowIndex row = first; row < end; ++row) {
        if (!table.row(row).isObject()) {
            if (!std::exchange(m_hasValueColumn, true))
                m_paths.emplace_back();
            continue;
        }
        for (const JsonValue field : table.row(row).children())
            add(field.key(scratch));
    }
}

void Columns::add(std::string_view field)
{
    constexpr std::size_t mostInGrid = 400;
    if ((m_extent == All || m_paths.size() < mostInGrid) && !m_known.contains(field))
        m_paths.push_back({*m_known.emplace(field).first});
}

} // namespace assay
