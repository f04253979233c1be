#include "project/recipe_book.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace assay {

/// Applies rules to one row, seeing the fields that it inherits too.
class RecipeBook::RowReader {
public:
    RowReader(const RecipeBook& book, RowRef row)
        : m_snapshot(book.m_snapshot), m_table(m_snapshot.table(row.table)),
          m_references(book.m_references.at(row.table)), m_whole{row, m_table.row(row.row)}
    {
    }

    void addRecipes(const RecipeRule& rule, std::vector<BookRecipe>& recipes)
    {
        forEach(rule.each, m_whole, [&](const RowValue& body) {
            if (!rule.filter.accepts(body.value))
                return;
            recipes.push_back({.rule = &rule,
                               .body = body,
                               .inputs = needsOf(rule.inputs, body),
                               .outputs = needsOf(rule.outputs, body),
                               .gates = needsOf(rule.gates, body),
                               .time = rule.time ? valueAt(body, *rule.time) : JsonValue()});
        });
    }

    void addSupplies(const SupplyRule& rule, std::vector<ItemMention>& mentions)
    {
        if (rule.filter.accepts(m_whole.value))
            addMentions(rule.items, m_whole, mentions);
    }

private:
    /// `from` or, if that is the row and it inherits `field`, the ancestor that has it.
    [[nodiscard]] RowValue holderOf(const RowValue& from, const std::string& field) const
    {
        if (from.value != m_whole.value || m_table.spec().inherits.empty() ||
            !m_table.inheritedField(from.row.row, field))
            return from;
        RowIndex row = from.row.row;
        while (!m_table.row(row).member(field))
            row = *m_table.parentOf(row);
        return {{from.row.table, row}, m_table.row(row)};
    }

    template <typename Visit>
    void forEach(const PathPattern& pattern, const RowValue& from, const Visit& visit) const
    {
        const RowValue start = pattern.steps().empty() ? from : holderOf(from, pattern.steps().front().name);
        pattern.forEachMatch(start.value, [&](JsonValue match, JsonValue) { visit(RowValue{start.row, match}); });
    }

    [[nodiscard]] JsonValue valueAt(const RowValue& from, const JsonPath& path) const
    {
        return follow(path.empty() ? from.value : holderOf(from, path.front()).value, path);
    }

    std::vector<Alternatives> needsOf(const std::vector<ItemRule>& rules, const RowValue& body)
    {
        std::vector<Alternatives> needs;
        for (const ItemRule& rule : rules) {
            std::vector<ItemMention> mentions;
            forEach(rule.each, body, [&](const RowValue& match) {
                if (!rule.anyOf)
                    return addMentions(rule, match, mentions);
                Alternatives options;
                forEach(*rule.anyOf, match, [&](const RowValue& entry) { addMentions(rule, entry, options); });
                if (!options.empty())
                    needs.push_back(std::move(options));
            });
            addOneByOne(mentions, needs);
        }
        return needs;
    }

    /// Where entries have no amounts, as in the cells of a crafting grid, naming an item again means one more.
    void addOneByOne(const std::vector<ItemMention>& mentions, std::vector<Alternatives>& needs) const
    {
        std::map<std::string, std::size_t> firstNeed;
        for (const ItemMention& mention : mentions) {
            const std::size_t index =
                mention.rule->amount ? needs.size()
                                     : firstNeed.try_emplace(nameOf(m_snapshot, mention), needs.size()).first->second;
            if (index == needs.size())
                needs.push_back({mention});
            else
                needs[index].front().amount += 1;
        }
    }

    void addMentions(const ItemRule& rule, const RowValue& entry, std::vector<ItemMention>& mentions)
    {
        if (!rule.filter.accepts(entry.value))
            return;
        const JsonValue amount = rule.amount ? valueAt(entry, *rule.amount) : JsonValue();
        const auto add = [&](const RowValue& name) {
            ItemMention mention{.rule = &rule,
                                .entry = entry,
                                .name = name,
                                .amount = amount.isNumber() ? amount.number() : 1,
                                .isAmountKnown = !amount || amount.isNumber() || amount.is(JsonKind::Null)};
            if (const std::string text = nameOf(m_snapshot, mention); !text.empty()) {
                mention.item = rule.to.empty() ? referenceAt(mention) : rowNamed(text, rule.to);
                mentions.push_back(mention);
            }
        };
        if (rule.meansRowId)
            add(m_whole);
        else
            forEach(rule.item, entry, add);
    }

    [[nodiscard]] std::optional<RowRef> rowNamed(const std::string& id, const std::vector<std::string>& tables) const
    {
        for (const std::string& name : tables) {
            const TableIndex table = *m_snapshot.findTable(name);
            if (const auto row = m_snapshot.table(table).find(id))
                return RowRef{table, *row};
        }
        return std::nullopt;
    }

    std::optional<RowRef> referenceAt(const ItemMention& mention)
    {
        const auto [targets, isNew] = m_targets.try_emplace(mention.name.row.row);
        if (isNew) {
            m_references.forEachIn(mention.name.row.row, [&found = targets->second](const Reference& reference) {
                found.emplace(reference.range.begin, reference.target);
            });
        }
        const JsonValue name = mention.name.value;
        const auto found =
            targets->second.find((mention.rule->item.meansKeys() ? name.keyRange() : name.range()).begin);
        return found == targets->second.end() ? std::nullopt : found->second;
    }

    const Snapshot& m_snapshot;
    const Table& m_table;
    const ReferenceFinder& m_references;
    RowValue m_whole;
    std::map<RowIndex, boost::unordered_flat_map<ByteOffset, std::optional<RowRef>>> m_targets;
};

JsonPath fieldOf(const Snapshot& snapshot, const RowValue& written)
{
    const JsonValue row = snapshot.table(written.row.table).row(written.row.row);
    return written.value == row ? JsonPath() : PathCursor(row).pathTo(written.value.range().begin);
}

std::string nameOf(const Snapshot& snapshot, const ItemMention& mention)
{
    if (mention.rule->meansRowId)
        return std::string(snapshot.table(mention.name.row.table).id(mention.name.row.row));
    std::string scratch;
    const JsonValue name = mention.name.value;
    return std::string(mention.rule->item.meansKeys() ? name.key(scratch) : idText(name, scratch).value_or(""));
}

RecipeBook::RecipeBook(const Snapshot& snapshot) : m_snapshot(snapshot), m_spec(recipeSpecOf(snapshot.spec()))
{
    const auto addFinders = [&](const auto& rules) {
        for (const auto& rule : rules) {
            const TableIndex table = *snapshot.findTable(rule.table);
            m_references.try_emplace(table, snapshot, table);
        }
    };
    addFinders(m_spec.recipes);
    addFinders(m_spec.supplies);
}

std::vector<BookRecipe> RecipeBook::recipes() const
{
    std::vector<BookRecipe> all;
    for (const RecipeRule& rule : m_spec.recipes) {
        const TableIndex table = *m_snapshot.findTable(rule.table);
        for (RowIndex row = 0; row < m_snapshot.table(table).rowCount(); ++row)
            RowReader(*this, {table, row}).addRecipes(rule, all);
    }
    return all;
}

std::vector<BookRecipe> RecipeBook::recipesIn(RowRef row) const
{
    std::vector<BookRecipe> found;
    for (const RecipeRule& rule : m_spec.recipes) {
        if (rule.table == m_snapshot.table(row.table).name())
            RowReader(*this, row).addRecipes(rule, found);
    }
    return found;
}

std::vector<ItemMention> RecipeBook::supplies(const SupplyRule& rule) const
{
    std::vector<ItemMention> mentions;
    const TableIndex table = *m_snapshot.findTable(rule.table);
    for (RowIndex row = 0; row < m_snapshot.table(table).rowCount(); ++row)
        RowReader(*this, {table, row}).addSupplies(rule, mentions);
    return mentions;
}

} // namespace assay
