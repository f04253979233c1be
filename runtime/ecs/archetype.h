#pragma once

#include "ecs/byte_buffer.h"
#include "ecs/component_registry.h"
#include "ecs/entity_id.h"

#include <span>

namespace assay {

/// The entities that have exactly one set of components: an array for each component, and a row for each entity.
class Archetype {
public:
    Archetype(const Signature& signature, const ComponentRegistry& types);

    [[nodiscard]] const Signature& signature() const { return m_signature; }
    [[nodiscard]] std::span<const EntityId> ids() const { return {m_ids.data<EntityId>(), m_rowCount}; }

    /// Null if the type is absent, or unseen. Appending a row invalidates it.
    template <typename T>
    [[nodiscard]] T* column(std::size_t typeIndex) const
    {
        return m_columns[m_columnOfType[typeIndex]].bytes.template data<T>();
    }

    /// The new row's components are uninitialised.
    std::uint32_t append(EntityId id)
    {
        if (m_rowCount == m_rowCapacity) [[unlikely]]
            grow();
        m_ids.data<EntityId>()[m_rowCount] = id;
        return m_rowCount++;
    }

    /// Fills the gap with the last row.
    void remove(std::uint32_t row);

    /// Like `remove`, but first appends the row to `target` with the components that the two have in common.
    void moveRow(std::uint32_t row, Archetype& target);

    void prefetchRow(std::uint32_t row) const;

    [[nodiscard]] std::size_t reservedBytes() const;

private:
    struct Column {
        ByteBuffer bytes;
        std::size_t rowBytes = 0;
        std::size_t typeIndex = 0;

        [[nodiscard]] std::byte* at(std::uint32_t row) const { return bytes.data() + row * rowBytes; }
    };

    std::span<Column> realColumns() { return std::span(m_columns).subspan(1); }
    void grow();

    Signature m_signature;
    std::vector<Column> m_columns; ///< The first is empty and stands for every absent type, which saves a branch.
    ByteBuffer m_ids;
    std::uint32_t m_rowCount = 0;
    std::uint32_t m_rowCapacity = 0;
    std::array<std::uint16_t, ComponentRegistry::unseen + 1> m_columnOfType{};
};

} // namespace assay
