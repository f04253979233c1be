#include "analysis/recipe_figures.h"

#include "analysis/bellhold_recipes.h"

namespace assay {
namespace {

std::optional<double> numberOr(JsonValue written, const SchemaView& schema)
{
    const JsonValue value = written ? written : schema.annotation("default");
    return value.isNumber() ? std::optional(value.number()) : std::nullopt;
}

} // namespace

std::optional<double> RecipeFigures::gain() const
{
    return valueIn && valueOut ? std::optional(*valueOut - *valueIn) : std::nullopt;
}

std::optional<double> RecipeFigures::gainPerTime() const
{
    return gain() && time > 0 ? std::optional(*gain() / *time) : std::nullopt;
}

RecipeFigures RecipeAppraiser::figuresOf(const BookRecipe& recipe) const
{
    return {timeOf(recipe), totalOf(recipe, recipe.inputs),
            recipe.outputs.empty() ? std::nullopt : totalOf(recipe, recipe.outputs)};
}

std::optional<double> RecipeAppraiser::timeOf(const BookRecipe& recipe) const
{
    const RowRef row = recipe.body.row;
    if (const auto timing = bellholdTiming(m_state, m_project.snapshot().table(row.table), row.row))
        return timing->seconds();
    if (recipe.time || !recipe.rule->time)
        return numberOr(recipe.time, {});
    return numberOr({},
                    m_project.rowSchema(row).descend(fieldOf(m_project.snapshot(), recipe.body) + *recipe.rule->time));
}

std::optional<double> RecipeAppraiser::valueOf(const RecipeRule& rule, std::optional<RowRef> item) const
{
    const std::optional<JsonPath>& field = rule.value;
    if (!field || !item)
        return std::nullopt;
    const Table& table = m_project.snapshot().table(item->table);
    const JsonValue written =
        field->empty() ? table.row(item->row)
                       : follow(table.inheritedField(item->row, field->front()), std::span(*field).subspan(1));
    return numberOr(written, written ? SchemaView() : m_project.rowSchema(*item).descend(*field));
}

std::optional<double> RecipeAppraiser::totalOf(const BookRecipe& recipe, std::span<const Alternatives> needs) const
{
    double total = 0;
    for (const Alternatives& need : needs) {
        std::optional<double> least;
        for (const ItemMention& option : need) {
            if (const auto value = valueOf(*recipe.rule, option.item); value && option.isAmountKnown)
                least = std::min(*value * option.amount, least.value_or(*value * option.amount));
        }
        if (!least)
            return std::nullopt;
        total += *least;
    }
    return recipe.rule->value ? std::optional(total) : std::nullopt;
}

std::string titleOf(const Snapshot& snapshot, RowRef row)
{
    const Table& table = snapshot.table(row.table);
    const JsonValue name = parseIndex(table.id(row.row)) ? table.row(row.row).member("name") : JsonValue();
    return name.isString() ? name.string() : std::string(table.id(row.row));
}

std::string labelOf(const Snapshot& snapshot, const BookRecipe& recipe)
{
    const Table& table = snapshot.table(recipe.body.row.table);
    const std::string id(table.id(recipe.body.row.row));
    const JsonPath field = fieldOf(snapshot, recipe.body);
    std::string label = field.empty() ? id : id + '/' + joinSteps(field);
    if (parseIndex(id) && !recipe.outputs.empty() && recipe.outputs[0][0].item)
        label += " (" + titleOf(snapshot, *recipe.outputs[0][0].item) + ')';
    return label;
}

} // namespace assay
