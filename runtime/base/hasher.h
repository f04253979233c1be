#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace assay {

/// Spreads every bit of `value` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

/// A 64-bit hash of a sequence of fields, the same in every build and on every platform. It detects change; it is
/// no defence against someone who wants a collision.
class Hasher {
public:
    template <typename... Fields>
    Hasher& add(const Fields&... fields)
    {
        (addField(fields), ...);
        return *this;
    }

    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    void addField(std::integral auto number)
    {
        m_value = scramble(m_value + 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(number));
    }

    /// Adding zero turns -0 into 0, which it equals.
    void addField(double number) { addField(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void addField(std::string_view text)
    {
        addField(text.size());
        std::uint64_t fnv = 0xCBF29CE484222325U;
        for (const char byte : text)
            fnv = (fnv ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        addField(fnv);
    }

    std::uint64_t m_value = 0;
};

template <typename... Fields>
std::uint64_t hashOf(const Fields&... fields)
{
    return Hasher().add(fields...).value();
}

} // namespace assay
