#pragma once

#include "project/spec.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <map>

namespace assay {

/// An object's members by key or, given the table whose rows they are, an array's elements by id.
class NamedChildren {
public:
    NamedChildren(JsonValue container, const TableSpec* table);

    [[nodiscard]] JsonValue container() const { return m_container; }
    /// In the order of the text.
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    [[nodiscard]] JsonValue find(const std::string& name) const;
    /// No value for the member of an object.
    [[nodiscard]] JsonValue idFieldOf(JsonValue child) const;
    /// Where the text before the child ends: that of its neighbour, or the opening bracket.
    [[nodiscard]] ByteOffset endBefore(const std::string& name) const { return childCalled(name)->endBefore; }
    /// False where a row has no id.
    [[nodiscard]] bool areAllNamed() const { return m_areAllNamed; }
    [[nodiscard]] bool areDistinct() const { return m_areAllNamed && m_repeats.empty(); }
    /// How often each name comes again. The later ones are called "NAME (2)" and so on.
    [[nodiscard]] const std::map<std::string, int>& repeats() const { return m_repeats; }

private:
    struct Child {
        JsonValue value;
        ByteOffset endBefore;
    };

    [[nodiscard]] const Child* childCalled(const std::string& name) const;

    JsonValue m_container;
    const TableSpec* m_table;
    std::vector<std::string> m_names;
    std::vector<Child> m_children;
    boost::unordered_flat_map<std::string, std::size_t> m_byName;
    mutable std::size_t m_lastFound = 0;
    std::map<std::string, int> m_repeats;
    bool m_areAllNamed = true;
};

/// Whether every child has a name, and a repeated one stands equally often in each version.
bool canMatchByName(const std::array<NamedChildren, 3>& versions);

/// For three versions of an array that no project file describes: a table keyed by the field that tells the elements
/// apart in all of them, if there is one that can be trusted to.
std::optional<TableSpec> tableKeyedAlike(JsonValue base, JsonValue ours, JsonValue theirs);

} // namespace assay
