#include "project/recipe_spec.h"

#include "base/spelling.h"
#include "base/text.h"
#include "project/setting_reader.h"

#include <algorithm>

namespace assay {
namespace {

/// Reads the rules of one document into `spec`, after those of the documents before it.
class RecipeSpecReader {
public:
    RecipeSpecReader(const ProjectSpec& project, const Document& source, Diagnostics& problems, RecipeSpec& spec)
        : m_project(project), m_root(source.root()), m_in(source, problems), m_spec(spec)
    {
        for (const DocumentPtr& document : project.sources) {
            for (const JsonValue table : document->root().member("tables").children())
                m_declared.push_back(table.key());
        }
    }

    void read()
    {
        const std::size_t problemsBefore = m_in.problemCount();
        readList("recipes", m_spec.recipes, &RecipeSpecReader::recipeRule);
        readList("sources", m_spec.supplies, &RecipeSpecReader::sourceRule);
        readList("start", m_spec.supplies, &RecipeSpecReader::startRule);
        m_spec.saysWhatIsGiven = m_spec.saysWhatIsGiven || m_root.member("sources") || m_root.member("start");
        m_spec.isComplete = m_spec.isComplete && m_in.problemCount() == problemsBefore;
    }

private:
    template <typename Rule>
    void readList(std::string_view key, std::vector<Rule>& rules,
                  std::optional<Rule> (RecipeSpecReader::*readRule)(JsonValue))
    {
        std::vector<std::string> taken;
        if (m_root != m_project.sources.front()->root()) {
            for (const JsonValue own : m_project.sources.front()->root().member(key).children()) {
                if (own.member("table").isString())
                    taken.push_back(own.member("table").string());
            }
        }
        for (const JsonValue value : m_in.elements(m_root.member(key))) {
            const std::size_t problemsBefore = m_in.problemCount();
            m_namesUnreadTable = false;
            auto rule = (this->*readRule)(value);
            if (m_namesUnreadTable)
                m_spec.isComplete = false;
            else if (rule && m_in.problemCount() == problemsBefore && std::ranges::count(taken, rule->table) == 0)
                rules.push_back(std::move(*rule));
        }
    }

    /// A table that is declared but faulty has had its error.
    std::string noted(std::string name)
    {
        if (std::ranges::count(m_project.tables, name, &TableSpec::name) == 0)
            m_namesUnreadTable = true;
        return name;
    }

    PathPattern valuePattern(JsonValue value)
    {
        PathPattern pattern = m_in.pattern(value);
        if (pattern.meansKeys())
            m_in.report(value, quote(value.key()) + " finds values, so it cannot end in @ or #key");
        return pattern;
    }

    std::optional<JsonPath> numberPath(JsonValue value)
    {
        if (!value)
            return std::nullopt;
        JsonPath path;
        const PathPattern pattern = valuePattern(value);
        for (const PathPattern::Step& step : pattern.steps())
            path.push_back(step.name);
        if (!pattern.meansKeys() && std::ranges::any_of(pattern.steps(), &PathPattern::Step::isAny))
            m_in.report(value, quote(value.key()) + " leads to one number, so it cannot hold *");
        return path;
    }

    /// `itemKey` is the setting that leads to the names.
    ItemRule namesOf(JsonValue value, std::string_view itemKey, const std::string& table)
    {
        const JsonValue item = value.member(itemKey);
        ItemRule rule{.meansRowId = item.isString() && item.string() == "#id"};
        if (!rule.meansRowId)
            rule.item = m_in.pattern(item);
        for (std::string& name : m_in.tableNames(value.member("to"), m_declared))
            rule.to.push_back(noted(std::move(name)));
        if (rule.meansRowId && rule.to.empty())
            rule.to = {table};
        return rule;
    }

    std::vector<ItemRule> itemRules(JsonValue list, const RecipeRule& recipe)
    {
        std::vector<ItemRule> rules;
        for (const JsonValue value : SettingReader::oneOrMany(list)) {
            const std::size_t problemsBefore = m_in.problemCount();
            if (!m_in.expectObject(value, {}, {"each", "any_of", "item", "amount", "to", "where", "unless"}))
                continue;
            ItemRule& rule = rules.emplace_back(namesOf(value, "item", recipe.table));
            rule.each = valuePattern(value.member("each"));
            if (value.member("any_of"))
                rule.anyOf = valuePattern(value.member("any_of"));
            rule.filter = m_in.filter(value);
            rule.amount = numberPath(value.member("amount"));
            const PathPattern fromRow =
                recipe.each.then(rule.each).then(rule.anyOf.value_or(PathPattern())).then(rule.item);
            if (rule.to.empty() && m_in.problemCount() == problemsBefore && !isReference(recipe.table, fromRow))
                reportNoTarget(value, recipe.table, fromRow);
        }
        return rules;
    }

    [[nodiscard]] bool isReference(const std::string& table, const PathPattern& fromRow) const
    {
        return std::ranges::any_of(m_project.references, [&](const ReferenceRule& rule) {
            return rule.table == table && !rule.meansRowId && rule.each.then(rule.path).canOverlap(fromRow);
        });
    }

    void reportNoTarget(JsonValue value, const std::string& table, const PathPattern& fromRow)
    {
        // A game's reference may be gone with a faulty table, and its text is not the user's to mend.
        if (m_namesUnreadTable || m_root != m_project.sources.front()->root()) {
            m_namesUnreadTable = true;
            return;
        }
        m_in.report(value, "no reference covers " + quote(fromRow.text()) + " of " + table +
                               R"(; say in "to" which table these items are in)");
    }

    std::optional<RecipeRule> recipeRule(JsonValue value)
    {
        if (!m_in.expectObject(value, {"table", "outputs"},
                               {"each", "where", "unless", "time", "value", "inputs", "requires"}))
            return std::nullopt;
        RecipeRule rule{.table = noted(m_in.tableName(value.member("table"), m_declared)),
                        .each = valuePattern(value.member("each")),
                        .filter = m_in.filter(value),
                        .time = numberPath(value.member("time")),
                        .value = numberPath(value.member("value"))};
        rule.inputs = itemRules(value.member("inputs"), rule);
        rule.outputs = itemRules(value.member("outputs"), rule);
        rule.gates = itemRules(value.member("requires"), rule);
        return rule;
    }

    std::optional<SupplyRule> sourceRule(JsonValue value)
    {
        if (!m_in.expectObject(value, {"table", "path"}, {"to", "where", "unless"}))
            return std::nullopt;
        SupplyRule rule{.table = noted(m_in.tableName(value.member("table"), m_declared)),
                        .filter = m_in.filter(value)};
        const std::size_t problemsBefore = m_in.problemCount();
        rule.items = namesOf(value, "path", rule.table);
        if (!rule.items.to.empty() || m_in.problemCount() > problemsBefore || isReference(rule.table, rule.items.item))
            return rule;
        rule.items.to = tablesOfItems();
        if (rule.items.to.empty())
            reportNoTarget(value, rule.table, rule.items.item);
        return rule;
    }

    [[nodiscard]] std::vector<std::string> tablesOfItems() const
    {
        std::vector<std::string> tables;
        for (const RecipeRule& recipe : m_spec.recipes) {
            for (const auto* rules : {&recipe.inputs, &recipe.outputs, &recipe.gates}) {
                for (const ItemRule& rule : *rules)
                    tables.insert(tables.end(), rule.to.begin(), rule.to.end());
            }
        }
        return tables;
    }

    std::optional<SupplyRule> startRule(JsonValue value)
    {
        if (value.isObject()) {
            auto rule = sourceRule(value);
            if (rule)
                rule->isAtStart = true;
            return rule;
        }
        const JsonPath steps = value.isString() ? splitSteps(value.string()) : JsonPath();
        if (steps.size() != 2)
            m_in.report(value, "expected a row as TABLE/ROW, found " + describe(value));
        else if (std::ranges::count(m_declared, steps[0]) == 0)
            m_in.report(value, "no table " + quote(steps[0]) + didYouMean(steps[0], m_declared));
        else if (noted(steps[0]); !m_namesUnreadTable)
            m_spec.startRows.push_back({value.string(), m_in.locate(value)});
        return std::nullopt;
    }

    const ProjectSpec& m_project;
    JsonValue m_root;
    SettingReader m_in;
    RecipeSpec& m_spec;
    std::vector<std::string> m_declared;
    bool m_namesUnreadTable = false; ///< Of the rule that is being read.
};

} // namespace

RecipeSpec readRecipeSpec(const ProjectSpec& project, Diagnostics& problems)
{
    RecipeSpec spec;
    for (const DocumentPtr& source : project.sources)
        RecipeSpecReader(project, *source, problems, spec).read();
    return spec;
}

RecipeSpec recipeSpecOf(const ProjectSpec& project)
{
    Diagnostics reported;
    return readRecipeSpec(project, reported);
}

} // namespace assay
