#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace assay {

/// Names an entity of one World. Ids count up from zero and are never reused, so a stale id needs no generation to
/// be told from a live one. The default is null.
struct EntityId {
    static constexpr std::uint32_t nullValue = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t value = nullValue;

    explicit operator bool() const { return value != nullValue; }
    auto operator<=>(const EntityId&) const = default;
};

} // namespace assay
