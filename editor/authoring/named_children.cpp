#include "authoring/named_children.h"

#include "project/table.h"

namespace assay {

NamedChildren::NamedChildren(JsonValue container, const TableSpec* table)
{
    std::string scratch;
    for (const JsonValue child : container.children()) {
        const auto name = table ? idText(findIdField(*table, child), scratch) : child.key(scratch);
        const bool isNew = m_byName.insert_or_assign(m_names.emplace_back(name.value_or("")), child).second;
        m_areDistinct = m_areDistinct && name && isNew;
    }
}

JsonValue NamedChildren::find(const std::string& name) const
{
    const auto child = m_byName.find(name);
    return child == m_byName.end() ? JsonValue() : child->second;
}

} // namespace assay
