#pragma once

#include "project/spec.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace assay {

/// An object's members by key or, given the table whose rows they are, an array's elements by id.
class NamedChildren {
public:
    NamedChildren(JsonValue container, const TableSpec* table);

    /// In the order of the text.
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    [[nodiscard]] JsonValue find(const std::string& name) const;
    /// False where a row has no id, or two have the same.
    [[nodiscard]] bool areDistinct() const { return m_areDistinct; }

private:
    std::vector<std::string> m_names;
    std::unordered_map<std::string, JsonValue> m_byName;
    bool m_areDistinct = true;
};

} // namespace assay
