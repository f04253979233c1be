#include "authoring/named_children.h"

#include "base/text.h"
#include "project/table.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

NamedChildren::NamedChildren(JsonValue container, const TableSpec* table) : m_container(container), m_table(table)
{
    std::string scratch;
    m_byName.reserve(container.childCount());
    ByteOffset end = container ? container.range().begin + 1 : 0;
    for (const JsonValue child : container.writtenChildren()) {
        const auto name = table ? idText(findIdField(*table, child), scratch) : child.key(scratch);
        m_areAllNamed = m_areAllNamed && name;
        std::string& own = m_names.emplace_back(name.value_or(""));
        for (const std::string shared = own; !m_byName.try_emplace(own, m_children.size()).second;)
            own = fmt::format("{} ({})", shared, ++m_repeats[shared] + 1);
        m_children.push_back({child, end});
        end = child.range().end;
    }
}

JsonValue NamedChildren::idFieldOf(JsonValue child) const
{
    return m_table ? findIdField(*m_table, child) : JsonValue();
}

JsonValue NamedChildren::find(const std::string& name) const
{
    const Child* child = childCalled(name);
    return child ? child->value : JsonValue();
}

const NamedChildren::Child* NamedChildren::childCalled(const std::string& name) const
{
    // Versions mostly have the same order, so what is asked for is the last child found, or the next.
    for (const std::size_t likely : {m_lastFound, m_lastFound + 1}) {
        if (likely < m_names.size() && m_names[likely] == name)
            return &m_children[m_lastFound = likely];
    }
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : &m_children[m_lastFound = found->second];
}

bool canMatchByName(const std::array<NamedChildren, 3>& versions)
{
    return std::ranges::all_of(versions, [&](const NamedChildren& one) {
        return one.areAllNamed() && one.repeats() == versions.front().repeats();
    });
}

std::optional<TableSpec> tableKeyedAlike(JsonValue base, JsonValue ours, JsonValue theirs)
{
    const JsonValue sample = ours.hasChildren() ? ours.element(0) : theirs.element(0);
    std::vector<std::string> fields;
    for (const char* usual : {"id", "slug", "key", "name"}) {
        for (const JsonValue field : sample.children()) {
            if (asciiLower(field.key()) == usual)
                fields.push_back(field.key());
        }
    }
    // People write first what a row is, in whatever language.
    if (const JsonValue first = sample.isObject() && sample.hasChildren() ? *sample.children() : JsonValue();
        first.isString() || (first && asciiLower(first.key()).ends_with("id")))
        fields.push_back(first.key());

    for (const std::string& field : fields) {
        const TableSpec table{.keys = {{field}}};
        const std::array sides{NamedChildren(base, &table), NamedChildren(ours, &table), NamedChildren(theirs, &table)};
        const auto isNew = [&](const std::string& name) { return !sides[0].find(name); };
        const auto isGoneFromBoth = [&](const std::string& name) {
            return !sides[1].find(name) && !sides[2].find(name);
        };
        // If both sides have changed the field itself, matching by it would make two rows of one.
        const bool mayBeEditedTwice = std::ranges::any_of(sides[0].names(), isGoneFromBoth) &&
                                      std::ranges::any_of(sides[1].names(), isNew) &&
                                      std::ranges::any_of(sides[2].names(), isNew);
        if (canMatchByName(sides) && (sides[0].areDistinct() || asciiLower(field) == "id") && !mayBeEditedTwice)
            return table;
    }
    return std::nullopt;
}

} // namespace assay
