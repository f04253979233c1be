#pragma once

#include "authoring/inference/targets.h"

namespace assay::inference {

/// The distinct values, or keys, of some of a column's samples.
struct Values {
    Values(const Column& column, bool areKeys, std::span<const std::uint32_t> samples);

    /// What a sample would be looked up by; nothing if it could be no reference.
    static std::optional<std::string_view> keyOf(JsonValue sample, bool isKey, std::string& scratch);

    std::vector<std::string> keys;
    std::vector<std::size_t> uses;
    std::vector<bool> areNumbers; ///< Written as numbers, not as strings of digits.
};

/// How well some values fit one target.
struct Match {
    const Target* target = nullptr;
    double distinct = 0; ///< Of the values, without those that stand for no row.
    double distinctFound = 0;
    double uses = 0;
    double usesFound = 0;
    bool isNamed = false; ///< The column is called after the target.
    bool isConvincing = false;
    double score = 0;
};

/// "none", -1 and the like, where they are not ids.
bool standsForNoRow(std::string_view key);

/// By table, the weight of the columns that seem to refer to it. Of tables with the same ids, a project refers mostly
/// to one.
using Popularity = std::map<const TableGuess*, double>;

/// Weighs the evidence that one column refers to a table.
class Matcher {
public:
    Matcher(const Targets& targets, const Popularity& popularity, const TableGuess& table, const Column& column,
            bool areKeys);

    /// Whether a value that is no id stands for no row: by its word, or as a key that most rows define.
    [[nodiscard]] bool isBlank(const Values& values, std::size_t index) const;

    /// The best first.
    [[nodiscard]] std::vector<Match> matchesOf(const Values& values) const;

    /// Whether the column is what its own rows go by. Tables often share ids without one referring to the other.
    [[nodiscard]] bool isIdentity() const { return m_isIdentity; }
    [[nodiscard]] bool isKey() const { return m_isKey; }

private:
    [[nodiscard]] Match match(const Values& values, const Target& target) const;
    [[nodiscard]] bool isNamedAfter(const Target& target) const;
    [[nodiscard]] double closenessTo(const Target& target) const;
    [[nodiscard]] double popularityOf(const Target& target) const;
    [[nodiscard]] Match withSlipsAsFound(Match match, const Values& values) const;
    [[nodiscard]] double scoreOf(const Match& match) const;
    [[nodiscard]] bool namesConvince(const Match& match) const;
    [[nodiscard]] bool numbersConvince(const Match& match, const Values& values) const;

    const Targets& m_targets;
    const Popularity& m_popularity;
    const TableGuess& m_table;
    const Column& m_column;
    bool m_areKeys;
    bool m_isIdentity = false;
    bool m_isCalledId = false;
    bool m_isKey = false;
    bool m_mirrorsOwnId = false;
    bool m_areDefinitions = false; ///< Keys of objects, which are more often names of their own than references.
    Words m_subject;               ///< The nearest name on the column's path that says what the values are.
};

} // namespace assay::inference
