#pragma once

#include "project/snapshot.h"

#include <functional>
#include <vector>

namespace assay {

/// One value or key that names a row.
struct Reference {
    const ReferenceRule& rule;
    std::string_view key; ///< Valid only during the visit.
    ByteRange range;
    JsonValue owner; ///< The match of the rule's `each`.
    std::optional<RowRef> target;
    RowIndex row = 0; ///< The one that it stands in.
};

/// The reference rules of one table, with their targets looked up. Valid for as long as the snapshot lives.
class ReferenceFinder {
public:
    ReferenceFinder(const Snapshot& snapshot, TableIndex table);

    struct Target {
        TableIndex table;
        const KeyIndex* index;
    };

    struct Rule {
        const ReferenceRule* spec;
        PathPattern fromRow;
        std::vector<Target> targets;
        bool sharesValues = false; ///< Another rule may match the same values, and the earlier one then applies.
    };

    [[nodiscard]] const Table& table() const { return m_table; }
    [[nodiscard]] std::span<const Rule> rules() const { return m_rules; }

    /// Visits the row's references, rule by rule. Null, the empty string, arrays and objects are none.
    void forEachIn(RowIndex row, const std::function<void(const Reference&)>& visit) const;

    /// The same for the rows from `first` up to `end`. Looking many keys up together hides the wait for memory.
    void forEachIn(RowIndex first, RowIndex end, const std::function<void(const Reference&)>& visit) const;

    /// The rule for the value at `field` of the row or, with `forKey`, for its key. The value need not exist yet.
    [[nodiscard]] const Rule* ruleAt(RowIndex row, std::span<const std::string> field, bool forKey) const;

    [[nodiscard]] std::optional<RowRef> resolve(const Rule& rule, std::string_view key) const;

private:
    const Snapshot& m_snapshot;
    const Table& m_table;
    std::vector<Rule> m_rules;
};

} // namespace assay
