#include "ecs/archetype.h"

#include <algorithm>
#include <cstring>

namespace assay {
namespace {

/// Most components are a few words, for which calling memcpy costs more than the copy.
inline void copyComponent(std::byte* to, const std::byte* from, std::size_t byteCount)
{
    constexpr std::size_t word = 8;
    if (byteCount < word || byteCount > 2 * word) {
        std::memcpy(to, from, byteCount);
        return;
    }
    std::memcpy(to, from, word);
    std::memcpy(to + byteCount - word, from + byteCount - word, word);
}

} // namespace

Archetype::Archetype(const Signature& signature, const ComponentRegistry& types) : m_signature(signature), m_columns(1)
{
    for (std::size_t type = 0; type < types.assignedCount(); ++type) {
        if (signature.has(type)) {
            m_columnOfType[type] = static_cast<std::uint16_t>(m_columns.size());
            m_columns.push_back({.rowBytes = types.byteCount(type), .typeIndex = type});
        }
    }
}

std::uint32_t Archetype::appendFrom(const Archetype& source, std::uint32_t sourceRow)
{
    const std::uint32_t row = append(source.ids()[sourceRow]);
    for (const Column& column : realColumns()) {
        if (const std::size_t shared = source.m_columnOfType[column.typeIndex])
            copyComponent(column.at(row), source.m_columns[shared].at(sourceRow), column.rowBytes);
    }
    return row;
}

EntityId Archetype::remove(std::uint32_t row)
{
    const std::uint32_t last = --m_rowCount;
    auto* ids = m_ids.data<EntityId>();
    if (row != last) {
        for (const Column& column : realColumns())
            copyComponent(column.at(row), column.at(last), column.rowBytes);
        ids[row] = ids[last];
    }
    return ids[last];
}

std::size_t Archetype::reservedBytes() const
{
    std::size_t total = m_ids.size();
    for (const Column& column : m_columns)
        total += column.bytes.size();
    return total;
}

void Archetype::grow()
{
    const std::uint32_t capacity = std::max(2 * m_rowCapacity, 16U);
    m_ids.growTo(capacity * sizeof(EntityId));
    for (Column& column : realColumns())
        column.bytes.growTo(capacity * column.rowBytes);
    m_rowCapacity = capacity;
}

} // namespace assay
