#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace assay {

constexpr std::size_t maxComponentTypes = 256;

/// A set of component types, one bit each. The bits follow the order in which one World first saw the types, so a
/// signature means nothing to another World and must never be saved.
class Signature {
public:
    [[nodiscard]] static Signature ofBit(std::size_t index)
    {
        Signature signature;
        signature.flip(index);
        return signature;
    }

    void flip(std::size_t index) { m_words[index / wordBits] ^= std::uint64_t{1} << (index % wordBits); }
    [[nodiscard]] bool has(std::size_t index) const
    {
        return ((m_words[index / wordBits] >> (index % wordBits)) & 1U) != 0;
    }

    friend Signature operator|(Signature left, const Signature& right)
    {
        for (std::size_t word = 0; word < left.m_words.size(); ++word)
            left.m_words[word] |= right.m_words[word];
        return left;
    }

    /// Whether this has every bit of `required` and none of `forbidden`.
    [[nodiscard]] bool fits(const Signature& required, const Signature& forbidden) const
    {
        std::uint64_t wrong = 0;
        for (std::size_t word = 0; word < m_words.size(); ++word)
            wrong |= (required.m_words[word] & ~m_words[word]) | (forbidden.m_words[word] & m_words[word]);
        return wrong == 0;
    }

    auto operator<=>(const Signature&) const = default;

private:
    static constexpr std::size_t wordBits = 64;

    std::array<std::uint64_t, maxComponentTypes / wordBits> m_words{};
};

/// Selects archetypes, and so is never tested against an entity.
struct Query {
    Signature required;
    Signature forbidden;

    [[nodiscard]] bool matches(const Signature& signature) const { return signature.fits(required, forbidden); }
};

} // namespace assay
