#pragma once

#include "ecs/signature.h"

#include <type_traits>
#include <typeinfo>
#include <vector>

namespace assay {

/// Components are plain values: the store moves them as bytes, and copying a World is copying its arrays.
template <typename T>
concept Component = std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t);

/// What the store needs to know of a type. There is one for each type, and its address is the type's identity.
struct ComponentType {
    std::size_t byteCount;
    const std::type_info* info;
};

template <Component T>
inline constexpr ComponentType componentType{sizeof(T), &typeid(T)};

/// Gives each component type one bit at first sight. Each World has its own.
class ComponentRegistry {
public:
    /// What `find` gives for a type that has not been seen.
    static constexpr std::size_t unseen = maxComponentTypes;

    ComponentRegistry() { m_indexes.fill(unseen); }

    /// Assigns the next free index at first sight. Throws std::length_error for a type past `maxComponentTypes`.
    template <Component T>
    std::size_t indexFor()
    {
        const std::size_t index = find<T>();
        return index != unseen ? index : assign(componentType<std::remove_const_t<T>>);
    }

    template <Component T>
    Signature bitFor()
    {
        return Signature::ofBit(indexFor<T>());
    }

    template <Component T>
    [[nodiscard]] std::size_t find() const
    {
        return m_indexes[bucketOf(componentType<std::remove_const_t<T>>)];
    }

    [[nodiscard]] std::size_t assignedCount() const { return m_byteCounts.size(); }
    [[nodiscard]] std::size_t byteCount(std::size_t index) const { return m_byteCounts[index]; }

private:
    static constexpr std::size_t bucketCount = 2 * maxComponentTypes;

    /// The bucket that holds `type`, else the empty one where it would go.
    [[nodiscard]] std::size_t bucketOf(const ComponentType& type) const
    {
        std::size_t bucket = reinterpret_cast<std::uintptr_t>(&type) / sizeof(ComponentType) % bucketCount;
        while (m_types[bucket] != &type && m_types[bucket]) [[unlikely]]
            bucket = (bucket + 1) % bucketCount;
        return bucket;
    }

    std::size_t assign(const ComponentType& type);

    std::array<const ComponentType*, bucketCount> m_types{};
    std::array<std::uint16_t, bucketCount> m_indexes{};
    std::vector<std::size_t> m_byteCounts;
};

} // namespace assay
