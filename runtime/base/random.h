#pragma once

#include "base/hasher.h"

#include <cstdint>
#include <string_view>

namespace assay {

/// A seeded SplitMix64 generator with its own distributions, since the standard library's differ between platforms.
/// Each system draws from a stream of its own, so that more draws in one do not reshuffle another.
class Random {
public:
    Random(std::uint64_t seed, std::string_view stream) : m_state(hashOf(seed, stream)) {}

    std::uint64_t next()
    {
        m_state += 0x9E3779B97F4A7C15U;
        return scramble(m_state);
    }

    /// From 0 up to, but not including, 1.
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    double between(double low, double high) { return low + (high - low) * unit(); }
    bool chance(double probability) { return unit() < probability; }

    /// From 0 to `count` - 1, with a bias of at most `count` in 2^64. `count` must not be zero.
    std::uint64_t below(std::uint64_t count) { return next() % count; }

    [[nodiscard]] std::uint64_t state() const { return m_state; }
    void resume(std::uint64_t state) { m_state = state; }

private:
    std::uint64_t m_state;
};

} // namespace assay
