#pragma once

// What a project file says under "recipes", "sources" and "start".

#include "project/spec.h"

namespace assay {

/// Where items are named: the inputs, outputs or gates of a recipe, or what a row of the world gives.
struct ItemRule {
    PathPattern each;
    std::optional<PathPattern> anyOf; ///< From a match of `each` to its alternatives.
    Filter filter;                    ///< Applies to each entry: a match of `anyOf` if there is one, else of `each`.
    PathPattern item;                 ///< From the entry.
    bool meansRowId = false;          ///< The item was "#id".
    std::optional<JsonPath> amount;   ///< From the entry.
    std::vector<std::string> to;      ///< Empty where the project's references say which table is meant.
};

struct RecipeRule {
    std::string table;
    PathPattern each; ///< From a row to its recipes.
    Filter filter;
    std::optional<JsonPath> time;
    std::optional<JsonPath> value; ///< Where the row of an item keeps its worth.
    std::vector<ItemRule> inputs;
    std::vector<ItemRule> outputs;
    std::vector<ItemRule> gates;
};

/// Items that come from no recipe.
struct SupplyRule {
    std::string table;
    Filter filter; ///< Applies to the row.
    ItemRule items;
    bool isAtStart = false;
};

/// A row that `start` names by its address.
struct StartRow {
    std::string address;
    Location declaredAt;
};

/// Its conditions point into the ProjectSpec that it was read from.
struct RecipeSpec {
    std::vector<RecipeRule> recipes;
    std::vector<SupplyRule> supplies;
    std::vector<StartRow> startRows;
    bool saysWhatIsGiven = false; ///< There is a `sources` or a `start`, even an empty one.
    bool isComplete = true;       ///< No rule had to be left out.
};

/// Leaves out each faulty rule and reports it. The project's own rules for a table stand in for its game's.
RecipeSpec readRecipeSpec(const ProjectSpec& project, Diagnostics& problems);
/// The same for a project whose problems have been reported.
RecipeSpec recipeSpecOf(const ProjectSpec& project);

} // namespace assay
