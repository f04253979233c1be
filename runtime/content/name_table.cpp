#include "content/name_table.h"

#include "base/hasher.h"
#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

Result<std::uint32_t> NameTable::add(EntryInfo info)
{
    const auto index = static_cast<std::uint32_t>(m_entries.size());
    if (!m_indexes.emplace(info.name, index).second)
        return Failure{fmt::format("the {} {} is already registered", m_noun, quote(info.name))};
    m_entries.push_back({std::move(info)});
    return index;
}

Result<std::uint32_t> NameTable::replace(EntryInfo info)
{
    Result<std::uint32_t> index = require(info.name);
    if (index)
        m_entries[*index].info = std::move(info);
    return index;
}

Result<> NameTable::remove(std::uint32_t index)
{
    if (!info(index))
        return staleIndex(index);
    m_indexes.erase(m_entries[index].info.name);
    m_entries[index].isLive = false;
    return {};
}

std::optional<std::uint32_t> NameTable::find(std::string_view name) const
{
    const auto found = m_indexes.find(name);
    return found == m_indexes.end() ? std::nullopt : std::optional(found->second);
}

Result<std::uint32_t> NameTable::require(std::string_view name) const
{
    if (const auto index = find(name))
        return *index;
    std::vector<std::string_view> names;
    names.reserve(size());
    for (const auto& [known, index] : m_indexes)
        names.emplace_back(known);
    return Failure{fmt::format("no {} {}{}", m_noun, quote(name), didYouMean(name, names))};
}

std::string_view NameTable::name(std::uint32_t index) const
{
    const EntryInfo* entry = info(index);
    return entry ? std::string_view(entry->name) : std::string_view();
}

Failure NameTable::staleIndex(std::uint32_t index) const
{
    if (index < m_entries.size())
        return {fmt::format("the {} {} has been removed", m_noun, quote(m_entries[index].info.name))};
    return {fmt::format("this registry never gave out that {} id", m_noun)};
}

std::vector<std::uint32_t> NameTable::inRegistrationOrder() const
{
    std::vector<std::uint32_t> indexes;
    for (std::uint32_t index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].isLive)
            indexes.push_back(index);
    }
    return indexes;
}

std::vector<std::uint32_t> NameTable::byPriority() const
{
    std::vector<std::uint32_t> indexes = inRegistrationOrder();
    std::ranges::stable_sort(indexes, std::greater(), [&](std::uint32_t index) { return info(index)->priority; });
    return indexes;
}

std::uint64_t NameTable::version() const
{
    Hasher hasher;
    for (const auto& [entry, isLive] : m_entries) {
        if (isLive)
            hasher.add(entry.name, entry.displayName, entry.description, entry.priority, entry.fingerprint);
    }
    return hasher.value();
}

} // namespace assay
