#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace assay {

/// The index of a null id.
constexpr std::uint32_t noRowIndex = std::numeric_limits<std::uint32_t>::max();

/// An entry of one Registry<Kind>. Ids are dense, so they can index an array, and those of different families do not
/// convert or compare. They change when content is built again: anything that lasts uses names. The default is null.
template <typename Kind>
class Id {
public:
    Id() = default;
    explicit constexpr Id(std::uint32_t index) : m_index(index) {}

    [[nodiscard]] constexpr std::uint32_t index() const { return m_index; }
    explicit constexpr operator bool() const { return m_index != noRowIndex; }
    auto operator<=>(const Id&) const = default;

private:
    std::uint32_t m_index = noRowIndex;
};

} // namespace assay
