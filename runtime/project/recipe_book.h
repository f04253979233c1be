#pragma once

// The recipes of any game, taken out of its rows by the rules of its project file.

#include "project/recipe_spec.h"
#include "project/references.h"

namespace assay {

/// A value together with the row in which it is written, which for an inherited one is an ancestor.
struct RowValue {
    RowRef row;
    JsonValue value;
};

/// The path from the row down to the value.
JsonPath fieldOf(const Snapshot& snapshot, const RowValue& written);

/// One place where an item is named.
struct ItemMention {
    const ItemRule* rule = nullptr;
    RowValue entry;
    RowValue name;              ///< Its value, or the member whose key it is; the row itself for "#id".
    std::optional<RowRef> item; ///< Nothing if no row has that name.
    double amount = 1;
    bool isAmountKnown = true; ///< False where the amount is no number, such as a formula or a range.
};

/// The item's name as it is written.
std::string nameOf(const Snapshot& snapshot, const ItemMention& mention);

/// Any one of these will do. Never empty.
using Alternatives = std::vector<ItemMention>;

struct BookRecipe {
    const RecipeRule* rule = nullptr;
    RowValue body; ///< The row, or the part of it that the rule's `each` found.
    std::vector<Alternatives> inputs;
    std::vector<Alternatives> outputs;
    std::vector<Alternatives> gates;
    JsonValue time;
};

/// Valid, with all that it hands out, for as long as the snapshot lives.
class RecipeBook {
public:
    explicit RecipeBook(const Snapshot& snapshot);
    RecipeBook(const RecipeBook&) = delete;
    RecipeBook& operator=(const RecipeBook&) = delete;

    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    [[nodiscard]] const RecipeSpec& spec() const { return m_spec; }

    /// Table by table, in the order of the rows.
    [[nodiscard]] std::vector<BookRecipe> recipes() const;
    [[nodiscard]] std::vector<BookRecipe> recipesIn(RowRef row) const;
    [[nodiscard]] std::vector<ItemMention> supplies(const SupplyRule& rule) const;

private:
    class RowReader;

    const Snapshot& m_snapshot;
    RecipeSpec m_spec;
    std::map<TableIndex, ReferenceFinder> m_references; ///< Of each table that a rule reads.
};

} // namespace assay
