#include "authoring/inference/rule_writer.h"

#include "authoring/inference/recipes.h"
#include "check/inferred_findings.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay::inference {
namespace {

/// The members of one JSON object. What is empty is left out.
class Members {
public:
    Members& json(std::string_view key, const std::string& value)
    {
        if (!value.empty())
            m_members.push_back(jsonString(key) + ": " + value);
        return *this;
    }

    Members& text(std::string_view key, const std::string& value)
    {
        return json(key, value.empty() ? "" : jsonString(value));
    }

    Members& list(std::string_view key, const std::vector<std::string>& values)
    {
        return json(key, values.empty() ? "" : fmt::format("[{}]", fmt::join(values, ", ")));
    }

    Members& texts(std::string_view key, std::vector<std::string> values)
    {
        std::ranges::transform(values, values.begin(), jsonString);
        return list(key, values);
    }

    Members& oneOrMany(std::string_view key, const std::vector<std::string>& values)
    {
        return values.size() == 1 ? json(key, jsonString(values[0])) : texts(key, values);
    }

    Members& conditions(std::string_view key, const Conditions& conditions)
    {
        Members inner;
        for (const auto& [path, values] : conditions)
            values.empty() ? inner.text(path, "*") : inner.list(path, values);
        return json(key, conditions.empty() ? "" : inner.object());
    }

    [[nodiscard]] std::string object() const { return fmt::format("{{ {} }}", fmt::join(m_members, ", ")); }

private:
    std::vector<std::string> m_members;
};

std::vector<std::string> targetNames(const ReferenceGuess& reference)
{
    std::vector<std::string> names;
    std::ranges::transform(reference.to, std::back_inserter(names), &TableGuess::name);
    return names;
}

const Column* topFieldOf(const Column* column)
{
    return column->parent && column->parent->parent ? topFieldOf(column->parent) : column;
}

/// Where a condition on the value itself can stand; null if the rule's other conditions leave it no place.
const Column* holderOfValue(const ReferenceGuess& reference)
{
    const Column* column = reference.column;
    const Column* holder = column->isRepeated() || !column->parent ? column : column->parent;
    return !reference.table->isSettings && (!reference.owner || reference.owner == holder) ? holder : nullptr;
}

std::string slotJson(const ReferenceGuess& reference, bool isOnlyRule, bool isGate)
{
    const Column* column = reference.column;
    const Column* entry = column->isRepeated() ? column : column->parent;
    const Column* amount = isGate ? nullptr : amountOf(reference);
    // A list in a list of counted things offers a choice, as does a plain list of machines.
    const bool isChoice = entry->role == Column::Role::Element &&
                          (entry == column ? isGate : entry->parent->role == Column::Role::Element);
    Members slot;
    slot.json("each", jsonString((isChoice ? entry->parent : entry)->pathFrom(nullptr)))
        .text("any_of", isChoice ? "/*" : "")
        .json("item", jsonString(column->pathFrom(entry, reference.isOfKeys)))
        .json("amount", amount ? jsonString(amount->pathFrom(entry)) : "");
    // Otherwise the reference rules know better which table is meant.
    if (isOnlyRule && reference.field.empty() && !(reference.owner && reference.owner->parent))
        slot.texts("to", targetNames(reference));
    return slot.object();
}

std::vector<std::string> slotsJson(const std::vector<const ReferenceGuess*>& references, bool areGates = false)
{
    std::vector<std::string> slots;
    for (const ReferenceGuess* reference : references) {
        const auto rules = std::ranges::count(references, reference->column, &ReferenceGuess::column);
        if (std::string slot = slotJson(*reference, rules == 1, areGates); slots.empty() || slots.back() != slot)
            slots.push_back(std::move(slot));
    }
    return slots;
}

} // namespace

bool needsInferredSchema(const TableGuess& table)
{
    const bool hasItsPlace = table.ownSchemaIsOfRow != table.isSettings;
    return !table.rows.empty() && (table.ownSchema.empty() || (!hasItsPlace && !table.ownSchemaIsClosed));
}

std::string tableJson(const TableGuess& table, const std::string& schemaPath)
{
    Members members;
    members.texts("files", table.files);
    if (table.isSettings)
        members.text("kind", "settings");
    else
        members.oneOrMany("rows", table.patterns);
    if (!table.typeField.empty()) {
        std::vector<std::string> types;
        std::ranges::transform(table.types, std::back_inserter(types), jsonString);
        members.conditions(types.empty() ? "unless" : "where", {{'/' + escapeStep(table.typeField), types}});
    }
    if (table.skipsNulls)
        members.conditions("unless", {{"", {"null"}}});
    return members.oneOrMany("key", table.keys)
        .text("inherits", table.inherits)
        .text(table.ownSchemaIsOfRow ? "row_schema" : "schema", table.ownSchema)
        .text(table.isSettings ? "schema" : "row_schema", schemaPath)
        .object();
}

bool hasManyMisses(const ReferenceGuess& reference)
{
    return reference.strangers.size() > mostUnfoldedFindings;
}

bool canListMisses(const ReferenceGuess& reference)
{
    constexpr std::size_t mostListed = 200;
    return holderOfValue(reference) && reference.misses.size() <= mostListed;
}

std::string referenceJson(const ReferenceGuess& reference, Firmness firmness)
{
    const Column* each = reference.owner;
    Conditions where = reference.where;
    Conditions unless = reference.unless;
    std::vector<std::string> excused = reference.blanks;
    if (firmness == Firmness::Confirmed && hasManyMisses(reference) && canListMisses(reference))
        excused.insert(excused.end(), reference.strangers.begin(), reference.strangers.end());
    if (const Column* holder = holderOfValue(reference); holder && !excused.empty()) {
        each = holder;
        unless[reference.column->pathFrom(holder, reference.isOfKeys)] = std::move(excused);
    }
    // Each setting is a row of its own.
    const Column* from = reference.table->isSettings ? topFieldOf(reference.column) : each;
    if (reference.table->isSettings)
        where["#key"] = {jsonString(from->step)};
    return Members()
        .json("table", jsonString(reference.table->name))
        .text("each", each ? each->pathFrom(nullptr) : "")
        .json("path", jsonString(reference.column->pathFrom(from, reference.isOfKeys)))
        .texts("to", targetNames(reference))
        .text("field", reference.field)
        .texts("agree", reference.agree)
        .conditions("where", where)
        .conditions("unless", unless)
        .object();
}

std::string recipeJson(const RecipeGuess& recipe)
{
    Members members;
    members.json("table", jsonString(recipe.table->name))
        .text("time", recipe.time ? recipe.time->pathFrom(nullptr) : "");
    std::vector<std::string> outputs = slotsJson(recipe.outputs);
    if (recipe.outputs.empty()) {
        const Column* listed = topFieldOf(recipe.inputs.front()->column);
        members.conditions("where", {{listed->pathFrom(nullptr), {}}});
        outputs = {Members().text("item", "#id").texts("to", {recipe.table->name}).object()};
    } else if (const ReferenceGuess& made = *recipe.outputs.front();
               made.owner && !made.owner->parent &&
               std::ranges::count(recipe.outputs, made.column, &ReferenceGuess::column) == 1 && made.where.empty()) {
        members.conditions("unless", made.unless);
    }
    return members.list("inputs", slotsJson(recipe.inputs))
        .list("outputs", outputs)
        .list("requires", slotsJson(recipe.gates, true))
        .object();
}

} // namespace assay::inference
