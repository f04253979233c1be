#pragma once

#include "economy/workshop.h"

namespace assay {

/// An order holds its own inputs, product and time, so it finishes as it began whatever becomes of its recipe.
struct CraftOrder {
    int number = 0; ///< Counts up through the run.
    Id<Recipe> recipe;
    Id<Machine> machine; ///< Null for work by hand.
    Goods taken;
    Product product;
    int totalTicks = 1;
    int ticksLeft = 1;
    bool isUnderWay = false; ///< Whether the last step worked on it. This is only for showing.

    [[nodiscard]] double progress() const { return 1 - static_cast<double>(ticksLeft) / totalTicks; }
};

/// The open orders. Each waits its turn at its own kind of machine, so different machines work side by side.
class CraftingQueue {
public:
    explicit CraftingQueue(const EconomyContent& content) : m_content(&content), m_orderedCounts(content.recipes) {}

    /// Takes the inputs at once. It does not ask whether the recipe is unlocked. `machine` does the work.
    Result<> order(Id<Recipe> recipe, Id<Machine> machine, Inventory& inventory, GameEvents& events);

    /// Returns what was taken, however far the work has come.
    Result<> cancel(int orderNumber, Inventory& inventory, GameEvents& events);

    /// One tick of work. It raises CraftFinished for each order that is done; giving the product is the listener's job.
    void step(const Workshop& workshop, GameEvents& events)
    {
        if (!m_orders.empty())
            work(workshop, events);
    }

    [[nodiscard]] std::span<const CraftOrder> orders() const { return m_orders; }
    [[nodiscard]] bool isFull() const { return std::ssize(m_orders) >= m_content->queueLimit; }
    /// Finished or open, and not cancelled.
    [[nodiscard]] int orderedCount(Id<Recipe> recipe) const { return m_orderedCounts[recipe]; }
    [[nodiscard]] bool isAtLimit(Id<Recipe> recipe) const;

    /// An order whose machine has left the content goes on by hand.
    void transfer(const Archive& archive);

private:
    void work(const Workshop& workshop, GameEvents& events);

    const EconomyContent* m_content;
    std::vector<CraftOrder> m_orders;
    PerRow<Recipe, int> m_orderedCounts;
    int m_nextNumber = 1;
};

} // namespace assay
