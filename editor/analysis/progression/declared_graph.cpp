#include "analysis/progression/declared_graph.h"

#include "analysis/recipe_figures.h"
#include "project/address.h"

#include <set>

namespace assay::progression {
namespace {

Origin nameCellOf(const ItemMention& mention)
{
    return {mention.name, mention.rule->item.meansKeys()};
}

Origin amountCellOf(const ItemMention& mention)
{
    const JsonValue amount = mention.rule->amount ? follow(mention.entry.value, *mention.rule->amount) : JsonValue();
    return amount ? Origin{{mention.entry.row, amount}} : nameCellOf(mention);
}

class GraphBuilder {
public:
    GraphBuilder(const RecipeBook& book, const ProjectState& state, Diagnostics& problems)
        : m_book(book), m_snapshot(book.snapshot()), m_appraiser(state.checked(), state), m_graph(m_snapshot),
          m_problems(problems)
    {
    }

    Graph build() &&
    {
        const RecipeSpec& spec = m_book.spec();
        m_graph.isWorldKnown = spec.saysWhatIsGiven;
        for (const BookRecipe& recipe : m_book.recipes())
            addRecipe(recipe);
        for (const SupplyRule& rule : spec.supplies) {
            for (const ItemMention& mention : m_book.supplies(rule))
                addSupply(mention, rule.isAtStart ? Way::Start : Way::Source);
        }
        for (const StartRow& start : spec.startRows)
            addStartRow(start);
        for (const RecipeRule& rule : spec.recipes)
            addValues(rule);
        return std::move(m_graph);
    }

private:
    std::optional<ItemId> itemOf(const ItemMention& mention)
    {
        if (mention.item)
            return m_graph.itemOf(*mention.item);
        const RowRef row = mention.name.row;
        const ReferenceFinder& references = m_references.try_emplace(row.table, m_snapshot, row.table).first->second;
        // A row that inherits a bad name would report it again.
        if (!mention.rule->to.empty() && m_reported.insert(&mention.name.value.node()).second &&
            !references.ruleAt(row.row, fieldOf(m_snapshot, mention.name), mention.rule->item.meansKeys())) {
            const Table& table = m_snapshot.table(*m_snapshot.findTable(mention.rule->to.front()));
            m_problems.push_back(m_graph.findingAt(nameCellOf(mention), Code::UnknownReference,
                                                   noSuchRow(table, nameOf(m_snapshot, mention))));
        }
        return std::nullopt;
    }

    /// A need that a misspelt or empty option might meet is left out, so that it locks nothing.
    void addNeed(Way& way, const Alternatives& alternatives, bool isUsedUp)
    {
        Need need{.isUsedUp = isUsedUp};
        for (const ItemMention& mention : alternatives) {
            const auto item = itemOf(mention);
            if (item && (!isUsedUp || mention.amount > 0))
                need.options.push_back({*item, isUsedUp ? mention.amount : 1, nameCellOf(mention)});
            way.isExact = way.isExact && (!isUsedUp || (item && mention.isAmountKnown && mention.amount >= 0));
        }
        if (need.options.size() == alternatives.size())
            way.needs.push_back(std::move(need));
    }

    void addRecipe(const BookRecipe& recipe)
    {
        Way way{.name = labelOf(m_snapshot, recipe), .origin = {recipe.body}};
        way.time = std::max(0.0, m_appraiser.timeOf(recipe).value_or(0));
        for (const Alternatives& input : recipe.inputs)
            addNeed(way, input, true);
        way.kind = way.needs.empty() ? Way::Source : Way::Recipe;
        for (const Alternatives& gate : recipe.gates)
            addNeed(way, gate, false);
        for (const Alternatives& output : recipe.outputs) {
            for (const ItemMention& mention : output) {
                if (const auto item = itemOf(mention); item && mention.amount > 0)
                    way.outputs.push_back({*item, mention.amount, amountCellOf(mention)});
                way.isExact = way.isExact && mention.isAmountKnown && output.size() == 1;
            }
        }
        m_graph.ways.push_back(std::move(way));
    }

    void addSupply(const ItemMention& mention, Way::Kind kind)
    {
        const RowRef row = mention.name.row;
        if (const auto item = itemOf(mention)) {
            m_graph.ways.push_back({.kind = kind,
                                    .name = kind == Way::Start ? "start" : m_snapshot.addressOf(row),
                                    .origin = nameCellOf(mention),
                                    .outputs = {{*item, 1, nameCellOf(mention)}}});
        }
    }

    void addStartRow(const StartRow& start)
    {
        if (const auto row = parseRowRef(m_snapshot, start.address)) {
            const Origin origin{.address = start.address};
            m_graph.ways.push_back({.kind = Way::Start,
                                    .name = "start",
                                    .origin = origin,
                                    .outputs = {{m_graph.itemOf(*row), 1, origin}}});
        } else {
            m_problems.push_back({.code = Code::Project, .where = start.declaredAt, .message = row.error()});
            // All that the row would have opened is not the user's problem yet.
            m_graph.isWorldKnown = false;
        }
    }

    void addValues(const RecipeRule& rule)
    {
        m_graph.hasValues = m_graph.hasValues || rule.value;
        for (Item& item : m_graph.items) {
            if (!item.value && rule.value)
                item.value = m_appraiser.valueOf(rule, item.row);
        }
    }

    const RecipeBook& m_book;
    const Snapshot& m_snapshot;
    RecipeAppraiser m_appraiser;
    Graph m_graph;
    Diagnostics& m_problems;
    std::map<TableIndex, ReferenceFinder> m_references;
    std::set<const Node*> m_reported;
};

} // namespace

Graph declaredGraph(const RecipeBook& book, const ProjectState& state, Diagnostics& problems)
{
    return GraphBuilder(book, state, problems).build();
}

} // namespace assay::progression
