#include "base/spelling.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace assay {
namespace {

constexpr std::string_view suggestionLead = "; did you mean ";

constexpr std::size_t longestSpeltWord = 128;
constexpr int mostSlips = 2;

int allowedSlips(std::string_view word)
{
    if (word.size() < 3)
        return 0;
    return word.size() < 6 ? 1 : mostSlips;
}

} // namespace

/// Walks the trie, and keeps one row of the edit-distance table per letter of the current prefix.
class Speller::Search {
public:
    Search(const Speller& speller, std::string_view word, int slips)
        : m_speller(speller), m_word(word), m_slips(slips), m_width(word.size() + 1),
          m_rows(m_width * (m_width + slips + 1), slips + 1)
    {
        std::iota(m_rows.begin(), m_rows.begin() + static_cast<std::ptrdiff_t>(m_width), 0);
    }

    /// `branch` stands for the first `depth` letters of its names.
    const Name* firstWithin(const Branch& branch, std::size_t depth)
    {
        if (branch.childCount == 0)
            return finishes(m_speller.m_names[branch.firstName], depth);
        if (branch.endsName && cell(depth, m_word.size()) <= m_slips)
            return &m_speller.m_names[branch.firstName];
        // Most letters are nowhere near this place in the word, and all those give the same row.
        const std::size_t reach = m_slips + 1;
        const std::string_view nearby =
            m_word.substr(std::min(depth - std::min(depth, reach), m_word.size()), 2 * reach);
        bool strangersFail = false;
        for (const Branch& child : std::span(m_speller.m_trie).subspan(branch.firstChild, branch.childCount)) {
            const bool isStranger = std::ranges::count(nearby, child.letter) == 0;
            if (isStranger && strangersFail)
                continue;
            if (fillRow(child.letter, depth + 1) > m_slips)
                strangersFail = strangersFail || isStranger;
            else if (const Name* found = firstWithin(child, depth + 1))
                return found;
        }
        return nullptr;
    }

private:
    const Name* finishes(const Name& name, std::size_t depth)
    {
        for (; depth < name.folded.size(); ++depth) {
            if (fillRow(name.folded[depth], depth + 1) > m_slips)
                return nullptr;
        }
        return cell(depth, m_word.size()) <= m_slips ? &name : nullptr;
    }

    int& cell(std::size_t row, std::size_t column) { return m_rows[row * m_width + column]; }

    /// Returns the row's smallest distance. Cells further than `m_slips` from the diagonal keep their "too far".
    int fillRow(char letter, std::size_t row)
    {
        m_prefix[row - 1] = letter;
        const std::string_view name(m_prefix.data(), row);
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

    const Speller& m_speller;
    std::string_view m_word;
    int m_slips;
    std::size_t m_width;
    std::vector<int> m_rows;
    std::array<char, longestSpeltWord + mostSlips + 1> m_prefix{};
};

Speller::Speller(std::span<const std::string_view> names)
{
    m_names.reserve(names.size());
    for (const std::string_view name : names) {
        if (name.size() <= longestSpeltWord + mostSlips)
            m_names.push_back({asciiLower(name), std::string(name)});
    }
    std::ranges::sort(m_names, [](const Name& one, const Name& other) {
        const int order = one.folded.compare(other.folded);
        return order != 0 ? order < 0 : one.written < other.written;
    });
    m_trie.emplace_back();
    growBranch(0, m_names.size(), 0);
}

void Speller::growBranch(std::uint32_t branch, std::uint32_t endName, std::size_t depth)
{
    std::uint32_t name = m_trie[branch].firstName;
    if (endName - name <= 1)
        return;
    for (; name < endName && m_names[name].folded.size() == depth; ++name)
        m_trie[branch].endsName = true;
    const auto firstChild = static_cast<std::uint32_t>(m_trie.size());
    for (; name < endName; ++name) {
        if (const char letter = m_names[name].folded[depth];
            m_trie.size() == firstChild || letter != m_trie.back().letter)
            m_trie.push_back({.firstName = name, .letter = letter});
    }
    const auto endChild = static_cast<std::uint32_t>(m_trie.size());
    m_trie[branch].firstChild = firstChild;
    m_trie[branch].childCount = endChild - firstChild;
    for (std::uint32_t child = firstChild; child < endChild; ++child)
        growBranch(child, child + 1 < endChild ? m_trie[child + 1].firstName : endName, depth + 1);
}

std::optional<std::string_view> Speller::closest(std::string_view word) const
{
    if (word.size() > longestSpeltWord || m_names.empty())
        return std::nullopt;
    const std::string folded = asciiLower(trimmed(word));
    for (int slips = 0; slips <= allowedSlips(folded); ++slips) {
        if (const Name* found = Search(*this, folded, slips).firstWithin(m_trie.front(), 0))
            return found->written;
    }
    return std::nullopt;
}

std::string didYouMean(std::string_view word, const Speller& speller)
{
    const auto guess = speller.closest(word);
    return guess ? std::string(suggestionLead) + quote(*guess) + "?" : std::string();
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> names)
{
    return didYouMean(word, Speller(names));
}

std::string didYouMean(std::string_view word, std::span<const std::string> names)
{
    return didYouMean(word, std::vector<std::string_view>(names.begin(), names.end()));
}

std::string_view withoutSuggestion(std::string_view message)
{
    return message.substr(0, message.rfind(suggestionLead));
}

bool hasSuggestion(std::string_view message)
{
    return withoutSuggestion(message).size() < message.size();
}

} // namespace assay
