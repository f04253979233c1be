#pragma once

#include "content/id.h"
#include "content/name_table.h"

#include <span>

namespace assay {

/// The rows of a table that has no tiers, by stable name and by dense id. Where a Registry holds factories, this holds
/// the values themselves. `Row` declares its `noun` and its `table`.
template <typename Row>
class RowSet {
public:
    /// A repeated name is refused.
    void add(EntryInfo info)
    {
        if (const auto index = m_names.add(std::move(info))) {
            m_ids.emplace_back(*index);
            m_rows.emplace_back();
        }
    }

    // The id must be one of this set's.
    Row& operator[](Id<Row> id) { return m_rows[id.index()]; }
    const Row& operator[](Id<Row> id) const { return m_rows[id.index()]; }
    [[nodiscard]] const std::string& displayName(Id<Row> id) const { return m_names.info(id.index())->displayName; }
    [[nodiscard]] const std::string& description(Id<Row> id) const { return m_names.info(id.index())->description; }

    /// Empty for a null id.
    [[nodiscard]] std::string name(Id<Row> id) const { return std::string(m_names.name(id.index())); }

    /// Null if there is no such name.
    [[nodiscard]] Id<Row> idOf(std::string_view name) const { return Id<Row>(m_names.find(name).value_or(noRowIndex)); }

    /// In the order of the table.
    [[nodiscard]] std::span<const Id<Row>> all() const { return m_ids; }
    [[nodiscard]] std::size_t size() const { return m_rows.size(); }
    [[nodiscard]] const NameTable& names() const { return m_names; }

private:
    NameTable m_names{Row::noun};
    std::vector<Id<Row>> m_ids;
    std::vector<Row> m_rows;
};

/// One value for each row of a set.
template <typename Row, typename Value>
class PerRow {
public:
    PerRow() = default;
    explicit PerRow(const RowSet<Row>& rows, const Value& each = {}) : m_values(rows.size(), each) {}

    decltype(auto) operator[](Id<Row> id) { return m_values[id.index()]; }
    decltype(auto) operator[](Id<Row> id) const { return m_values[id.index()]; }

    [[nodiscard]] auto begin() const { return m_values.begin(); }
    [[nodiscard]] auto end() const { return m_values.end(); }
    void fill(const Value& each) { m_values.assign(m_values.size(), each); }

private:
    std::vector<Value> m_values;
};

} // namespace assay
