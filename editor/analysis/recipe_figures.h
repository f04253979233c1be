#pragma once

#include "authoring/project_state.h"
#include "project/recipe_book.h"

namespace assay {

/// What a recipe takes and gives, in time and in the items' own values.
struct RecipeFigures {
    std::optional<double> time; ///< After all that the project's game does to it.
    /// Of alternatives, the cheapest counts. Nothing if the value or the amount of any item is unknown.
    std::optional<double> valueIn;
    std::optional<double> valueOut;

    [[nodiscard]] std::optional<double> gain() const;
    [[nodiscard]] std::optional<double> gainPerTime() const;
};

/// Valid for as long as the state and the project live.
class RecipeAppraiser {
public:
    /// `project` is the state's own, or one beneath some of its mods.
    RecipeAppraiser(const CheckedProject& project, const ProjectState& state) : m_project(project), m_state(state) {}

    [[nodiscard]] RecipeFigures figuresOf(const BookRecipe& recipe) const;
    [[nodiscard]] std::optional<double> timeOf(const BookRecipe& recipe) const;
    /// The worth of one of the item.
    [[nodiscard]] std::optional<double> valueOf(const RecipeRule& rule, std::optional<RowRef> item) const;

private:
    [[nodiscard]] std::optional<double> totalOf(const BookRecipe& recipe, std::span<const Alternatives> needs) const;

    const CheckedProject& m_project;
    const ProjectState& m_state;
};

/// The row's id or, where that is only a number, the name that the row gives itself.
std::string titleOf(const Snapshot& snapshot, RowRef row);
/// The row's id and, if it holds several recipes, the path to this one. A mere number is followed by what it makes.
std::string labelOf(const Snapshot& snapshot, const BookRecipe& recipe);

} // namespace assay
