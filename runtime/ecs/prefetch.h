#pragma once

#include <cstddef>

namespace assay {

/// Starts fetching memory that is about to be used.
inline void prefetch(const void* start, std::size_t byteCount)
{
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = static_cast<const char*>(start);
    for (std::size_t offset = 0; offset < byteCount; offset += cacheLine)
        __builtin_prefetch(bytes + offset);
    if (byteCount != 0)
        __builtin_prefetch(bytes + byteCount - 1);
    // GCC takes a function that only prefetches to have no effect, and drops the calls to it.
    asm volatile("");
}

} // namespace assay
