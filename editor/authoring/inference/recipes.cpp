#include "authoring/inference/recipes.h"

#include "authoring/inference/words.h"

#include <algorithm>

namespace assay::inference {
namespace {

enum class Part : std::uint8_t { None, Input, Output, Gate };

bool holdsNumbers(const Column& column)
{
    return (column.countOf(JsonKind::Integer) + column.countOf(JsonKind::Float)) * 2 > column.samples.size();
}

/// The outermost name on the path that speaks of a part decides.
Part partOf(const Column& column)
{
    if (const Part outer = column.parent ? partOf(*column.parent) : Part::None; outer != Part::None)
        return outer;
    const Words words = column.role == Column::Role::Field ? wordsOf(column.step) : Words();
    const auto isGateWord = [](std::string_view word) {
        return isOneOf(word, {"producer", "station", "machine", "workbench", "bench", "facility", "tool"});
    };
    // "inShape" takes items in, and "madeIn" and "usableIn" do not.
    const auto isLeadingWord = [](std::string_view word) {
        return isOneOf(word, {"in", "out", "need", "take", "give", "make"});
    };
    if (words.size() > 1 && std::any_of(words.begin() + 1, words.end(), isLeadingWord))
        return words.front() == "made" || words.front() == "produced" ? Part::Gate : Part::None;
    if (std::ranges::any_of(words, isGateWord))
        return Part::Gate;
    if (std::ranges::any_of(words, isOutputWord))
        return Part::Output;
    return std::ranges::any_of(words, isInputWord) ? Part::Input : Part::None;
}

const Column* timeOf(const TableGuess& table)
{
    for (const auto& field : table.shape->children) {
        const Words words = wordsOf(field->step);
        if (holdsNumbers(*field) && !words.empty() && isOneOf(words.back(), {"time", "duration", "second", "tick"}))
            return field.get();
    }
    return nullptr;
}

/// With no word to go by: two counted lists of the same table's rows, of which the longer goes in.
void readByShape(RecipeGuess& recipe, std::span<const ReferenceGuess> references)
{
    std::vector<const ReferenceGuess*> counted;
    for (const ReferenceGuess& reference : references) {
        if (amountOf(reference) && reference.valueCount * 10 >= recipe.table->rows.size() * 9)
            counted.push_back(&reference);
    }
    if (counted.size() != 2 || counted[0]->to != counted[1]->to || counted[0]->to[0] == recipe.table)
        return;
    std::ranges::stable_sort(counted, std::greater(), &ReferenceGuess::valueCount);
    recipe.inputs = {counted[0]};
    recipe.outputs = {counted[1]};
}

std::optional<RecipeGuess> recipeIn(std::span<const ReferenceGuess> references)
{
    RecipeGuess recipe{.table = references.front().table, .time = timeOf(*references.front().table)};
    for (const ReferenceGuess& reference : references) {
        if (const Part part = partOf(*reference.column); part != Part::None)
            (part == Part::Input    ? recipe.inputs
             : part == Part::Output ? recipe.outputs
                                    : recipe.gates)
                .push_back(&reference);
    }
    if (recipe.inputs.empty() && recipe.outputs.empty())
        readByShape(recipe, references);
    const auto isOfOwnTable = [&](const ReferenceGuess* input) { return input->to[0] == recipe.table; };
    if (recipe.table->isSettings || recipe.inputs.empty() ||
        (recipe.outputs.empty() && std::ranges::none_of(recipe.inputs, isOfOwnTable)))
        return std::nullopt;

    // A row that is itself what is made has many fields that have nothing to do with making it.
    if (recipe.outputs.empty())
        recipe.gates.clear();

    // Rows for taking things apart are often written like those for making them.
    const auto runsBackwards = [](std::string_view word) {
        return isOneOf(word, {"uncraft", "disassembly", "deconstruction", "salvage"});
    };
    const auto isCalledResult = [](const ReferenceGuess* output) { return !output->column->parent->parent; };
    if (std::ranges::any_of(wordsOf(recipe.table->name), runsBackwards) && !recipe.outputs.empty() &&
        isCalledResult(recipe.outputs.front())) {
        std::swap(recipe.inputs, recipe.outputs);
        recipe.inputs.resize(1);
    }
    return recipe;
}

} // namespace

std::vector<RecipeGuess> guessRecipes(std::span<const ReferenceGuess> references)
{
    std::vector<RecipeGuess> recipes;
    while (!references.empty()) {
        const auto end = std::ranges::find_if(references, [&](auto& one) { return one.table != references[0].table; });
        if (auto recipe = recipeIn({references.begin(), end}))
            recipes.push_back(std::move(*recipe));
        references = {end, references.end()};
    }
    return recipes;
}

const Column* amountOf(const ReferenceGuess& reference)
{
    const Column& column = *reference.column;
    const bool isInMap = reference.isOfKeys;
    if (isInMap && holdsNumbers(column))
        return &column;
    if (!isInMap && (!column.parent || column.isRepeated()))
        return nullptr;

    const Column& holder = isInMap ? column : *column.parent;
    const bool isRow = !holder.parent;
    std::vector<const Column*> numbers;
    for (const auto& other : holder.children) {
        if (other.get() == &column || other->isRepeated() || !holdsNumbers(*other))
            continue;
        const Words words = wordsOf(other->step);
        const bool isAmount =
            !words.empty() && isOneOf(words.back(), {"count", "amount", "qty", "quantity", "num", "n"});
        // Among a row's own fields, "result_count" counts the result, and "count" can count nothing else.
        const bool isOfOurs = words.size() == 1 ? partOf(column) == Part::Output : partOf(*other) == partOf(column);
        if (isAmount && (!isRow || isOfOurs))
            return other.get();
        numbers.push_back(other.get());
    }
    return !isRow && (numbers.size() == 1 || (!numbers.empty() && column.role == Column::Role::Position)) ? numbers[0]
                                                                                                          : nullptr;
}

} // namespace assay::inference
