#pragma once

#include "check/checked_project.h"

#include <set>
#include <string>
#include <vector>

namespace assay {

/// The columns of a table's grid: the schema's fields, then any others that rows have.
class Columns {
public:
    /// Rows that are maps could have a key each, which is more than a grid can show.
    enum Extent : std::uint8_t { ForGrid, All };

    Columns(const CheckedProject& project, TableIndex index, Extent extent = ForGrid);

    /// Takes in the fields of a half-open range of rows.
    void addFieldsOf(const Table& table, RowIndex first, RowIndex end);

    /// For each column, the path from the row: one field, or none where the row itself is the value.
    [[nodiscard]] const std::vector<JsonPath>& paths() const { return m_paths; }

private:
    void add(std::string_view field);

    Extent m_extent;
    std::vector<JsonPath> m_paths;
    std::set<std::string, std::less<>> m_known;
    bool m_hasValueColumn = false;
};

} // namespace assay
