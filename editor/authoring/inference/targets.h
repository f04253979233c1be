#pragma once

#include "authoring/inference/guesses.h"
#include "authoring/inference/words.h"
#include "project/key_index.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>

namespace assay::inference {

/// Something that references could find rows by: a table's ids, or another field that tells its rows apart.
struct Target {
    const TableGuess* table = nullptr;
    std::string field; ///< Empty for the ids.
    Words nameWords;
    std::unique_ptr<KeyIndex> index;
    bool isNumeric = false;
    double highestNumber = 0;
    double fieldsPerRow = 0;

    [[nodiscard]] std::optional<RowIndex> find(std::string_view key) const;
    /// Whether a key that is no id looks like a slip for one.
    [[nodiscard]] bool isSlip(std::string_view key) const;
    [[nodiscard]] double size() const { return static_cast<double>(index->keys().size()); }
};

/// All the targets of a project under one index, so that a column is compared only with those that share its values.
class Targets {
public:
    explicit Targets(std::span<const TableGuess> tables);

    /// The targets that hold some of an evenly spread few of the keys, those that hold most first. Where very many hold
    /// them, as with small numbers, only those that lie beside `from` or are called after `subject` are sure to be
    /// listed.
    [[nodiscard]] std::vector<const Target*>
    likelyFor(std::span<const std::string> keys, const TableGuess* from = nullptr, const Words& subject = {}) const;
    /// Whether most of the keys, and at least two, are ids of one table.
    [[nodiscard]] bool areIds(std::span<const std::string> keys) const;

    [[nodiscard]] bool anyHolds(std::string_view key) const { return m_firstHolders.contains(key); }
    [[nodiscard]] bool anyIsCalled(const Words& words) const
    {
        return words.empty() || m_byNoun.contains(words.back());
    }

    /// Whether the target belongs to another data set: one that has a table like `table` of its own.
    [[nodiscard]] bool isOfOtherSet(const Target& target, const TableGuess& table) const;

private:
    void add(const TableGuess& table, const std::string& field);

    [[nodiscard]] std::set<std::uint32_t> nearTo(const TableGuess* from, const Words& subject) const;

    struct Holder {
        std::uint32_t target;
        std::uint32_t next; ///< The next holder of the same key, or 0.
    };

    std::deque<Target> m_targets;
    std::set<JsonPath> m_origins;
    std::map<JsonPath, std::vector<std::uint32_t>> m_byParent;
    std::map<std::string, std::vector<std::uint32_t>> m_byNoun;
    boost::unordered_flat_map<std::string_view, std::uint32_t> m_firstHolders;
    std::vector<Holder> m_holders{{}};
};

} // namespace assay::inference
