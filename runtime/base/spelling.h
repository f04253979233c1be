#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// Finds the name that a misspelt one was meant to be. A search walks only the names that share a nearly matching
/// prefix, so thousands of misses against a large table stay cheap.
class Speller {
public:
    explicit Speller(std::span<const std::string_view> names);

    /// The nearest name, ignoring letter case: within one slip for a short word and two for a longer one. A slip is a
    /// letter added, dropped, changed or swapped with its neighbour. Ties go to the first in alphabetical order.
    [[nodiscard]] std::optional<std::string_view> closest(std::string_view word) const;

private:
    struct Name {
        std::string folded;
        std::string written;
    };
    /// The names that start alike. One with a single name has no children, and stands for the rest of that name.
    struct Branch {
        std::uint32_t firstName = 0;
        std::uint32_t firstChild = 0;
        std::uint16_t childCount = 0;
        char letter = 0;
        bool endsName = false;
    };
    class Search;

    void growBranch(std::uint32_t branch, std::uint32_t endName, std::size_t depth);

    std::vector<Name> m_names; ///< Sorted, so that the names with a given prefix are a range.
    std::vector<Branch> m_trie;
};

/// `; did you mean "iron_ore"?`, or nothing when no name is near.
std::string didYouMean(std::string_view word, const Speller& speller);
std::string didYouMean(std::string_view word, std::span<const std::string_view> names);
std::string didYouMean(std::string_view word, std::span<const std::string> names);

/// A message up to the suggestion that `didYouMean` added to it, if it did.
std::string_view withoutSuggestion(std::string_view message);
bool hasSuggestion(std::string_view message);

} // namespace assay
