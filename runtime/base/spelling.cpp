#include "base/spelling.h"

#include "base/text.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace assay {
namespace {

constexpr std::size_t longestSpeltWord = 128;

int allowedSlips(std::string_view word)
{
    if (word.size() < 3)
        return 0;
    return word.size() < 6 ? 1 : 2;
}

} // namespace

/// Treats the sorted names as a trie and keeps one row of the edit-distance table per letter of the current prefix.
class Speller::Search {
public:
    Search(std::string_view word, int slips)
        : m_word(word), m_slips(slips), m_width(word.size() + 1), m_rows(m_width * (m_width + slips + 1), slips + 1)
    {
        std::iota(m_rows.begin(), m_rows.begin() + static_cast<std::ptrdiff_t>(m_width), 0);
    }

    /// All of `names` share their first `depth` letters.
    const Name* firstWithin(std::span<const Name> names, std::size_t depth)
    {
        while (!names.empty() && names.front().folded.size() == depth) {
            if (cell(depth, m_word.size()) <= m_slips)
                return &names.front();
            names = names.subspan(1);
        }
        while (!names.empty()) {
            const std::string& sample = names.front().folded;
            const auto branchEnd = std::ranges::partition_point(
                names, [&](const Name& name) { return name.folded[depth] == sample[depth]; });
            if (fillRow(sample, depth + 1) <= m_slips) {
                if (const Name* found = firstWithin({names.begin(), branchEnd}, depth + 1))
                    return found;
            }
            names = {branchEnd, names.end()};
        }
        return nullptr;
    }

private:
    int& cell(std::size_t row, std::size_t column) { return m_rows[row * m_width + column]; }

    /// Returns the row's smallest distance. Cells further than `m_slips` from the diagonal keep their "too far".
    int fillRow(std::string_view name, std::size_t row)
    {
        const auto band = static_cast<std::size_t>(m_slips);
        int best = cell(row, 0) = static_cast<int>(row);
        for (std::size_t column = row > band ? row - band : 1; column <= std::min(row + band, m_word.size());
             ++column) {
            const int change = name[row - 1] == m_word[column - 1] ? 0 : 1;
            int distance =
                std::min({cell(row - 1, column) + 1, cell(row, column - 1) + 1, cell(row - 1, column - 1) + change});
            if (row > 1 && column > 1 && name[row - 1] == m_word[column - 2] && name[row - 2] == m_word[column - 1])
                distance = std::min(distance, cell(row - 2, column - 2) + 1);
            cell(row, column) = distance;
            best = std::min(best, distance);
        }
        return best;
    }

    std::string_view m_word;
    int m_slips;
    std::size_t m_width;
    std::vector<int> m_rows;
};

Speller::Speller(std::span<const std::string_view> names)
{
    m_names.reserve(names.size());
    for (const std::string_view name : names)
        m_names.push_back({asciiLower(name), std::string(name)});
    std::ranges::sort(m_names, {}, [](const Name& name) { return std::tie(name.folded, name.written); });
}

std::optional<std::string_view> Speller::closest(std::string_view word) const
{
    if (word.size() > longestSpeltWord)
        return std::nullopt;
    const std::string folded = asciiLower(trimmed(word));
    for (int slips = 0; slips <= allowedSlips(folded); ++slips) {
        if (const Name* found = Search(folded, slips).firstWithin(m_names, 0))
            return found->written;
    }
    return std::nullopt;
}

std::string didYouMean(std::string_view word, const Speller& speller)
{
    const auto guess = speller.closest(word);
    return guess ? "; did you mean " + quote(*guess) + "?" : std::string();
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> names)
{
    return didYouMean(word, Speller(names));
}

std::string didYouMean(std::string_view word, std::span<const std::string> names)
{
    return didYouMean(word, std::vector<std::string_view>(names.begin(), names.end()));
}

} // namespace assay
