#pragma once

#include "mine/mine.h"

namespace assay {

/// A guess at what getting something would take. What can be had now is less than all that cannot.
struct Effort {
    int activations = 0; ///< Of the astrolabe, beyond those so far.
    int toolTiers = 0;   ///< Beyond the tool in hand.
    double seconds = 0;

    static Effort impossible() { return {.activations = std::numeric_limits<int>::max()}; }
    [[nodiscard]] bool isPossible() const { return activations != impossible().activations; }
    [[nodiscard]] bool isWithinReach() const { return activations == 0 && toolTiers == 0; }

    void add(const Effort& other, double times = 1);
    auto operator<=>(const Effort&) const = default;
};

/// The easiest way to get a material or a machine. With neither a recipe nor a trade, it is dug.
struct Supply {
    Effort effort = Effort::impossible(); ///< For one.
    Id<Recipe> recipe;
    Id<Trade> trade;
};

/// How to get each thing in a run as it stands, worked out from the content alone. It is what lets the planners play
/// data that they have never seen.
class Sourcing {
public:
    Sourcing(const Economy& economy, const Terrain& terrain);

    [[nodiscard]] const Supply& of(Id<Material> material) const { return m_materials[material]; }
    [[nodiscard]] const Supply& of(Id<Machine> machine) const { return m_machines[machine]; }
    /// For one craft, with its machine and its gates.
    [[nodiscard]] const Effort& effortOf(Id<Recipe> recipe) const { return m_recipes[recipe]; }

    /// What a recipe makes, if it is of that kind.
    [[nodiscard]] Id<Material> materialOf(Id<Recipe> recipe) const { return m_products[recipe].material; }
    [[nodiscard]] Id<Machine> machineOf(Id<Recipe> recipe) const { return m_products[recipe].machine; }
    [[nodiscard]] Id<Tool> toolOf(Id<Recipe> recipe) const { return m_products[recipe].tool; }

private:
    struct ProductIds {
        Id<Material> material;
        Id<Machine> machine;
        Id<Tool> tool;
    };

    void addDigging(const Economy& economy, const Terrain& terrain);
    bool improveByRecipe(Id<Recipe> id, const Economy& economy);
    bool improveByTrade(Id<Trade> id, const Economy& economy);
    [[nodiscard]] Effort effortOf(const Amounts& cost) const;

    PerRow<Material, Supply> m_materials;
    PerRow<Machine, Supply> m_machines;
    PerRow<Recipe, Effort> m_recipes;
    PerRow<Recipe, ProductIds> m_products;
    PerRow<Discovery, Effort> m_discoveries;
};

} // namespace assay
