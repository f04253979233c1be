#include "ecs/archetype.h"

#include "ecs/prefetch.h"

#include <algorithm>
#include <cstring>

namespace assay {
namespace {

/// Most components are a few words, for which calling memmove costs more than the copy.
inline void copyComponent(std::byte* to, const std::byte* from, std::size_t byteCount)
{
    switch (byteCount) {
    case 4: std::memmove(to, from, 4); break;
    case 8: std::memmove(to, from, 8); break;
    case 12: std::memmove(to, from, 12); break;
    case 16: std::memmove(to, from, 16); break;
    default: std::memmove(to, from, byteCount);
    }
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

void Archetype::moveRow(std::uint32_t row, Archetype& target)
{
    auto* ids = m_ids.data<EntityId>();
    const std::uint32_t targetRow = target.append(ids[row]);
    const std::uint32_t last = --m_rowCount;
    ids[row] = ids[last];
    for (const Column& column : realColumns()) {
        std::byte* gap = column.at(row);
        const std::byte* filler = column.at(last);
        const std::size_t byteCount = column.rowBytes;
        if (const std::size_t shared = target.m_columnOfType[column.typeIndex])
            copyComponent(target.m_columns[shared].bytes.data() + targetRow * byteCount, gap, byteCount);
        copyComponent(gap, filler, byteCount);
    }
}

void Archetype::remove(std::uint32_t row)
{
    auto* ids = m_ids.data<EntityId>();
    const std::uint32_t last = --m_rowCount;
    ids[row] = ids[last];
    for (const Column& column : realColumns())
        copyComponent(column.at(row), column.at(last), column.rowBytes);
}

void Archetype::prefetchRow(std::uint32_t row) const
{
    for (const Column& column : std::span(m_columns).subspan(1))
        prefetch(column.at(row), column.rowBytes);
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
