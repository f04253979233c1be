#pragma once

#include "economy/crafting_queue.h"
#include "economy/lifetime_statistics.h"
#include "economy/market.h"
#include "economy/tool_belt.h"
#include "economy/unlock_manager.h"
#include "economy/wardrobe.h"

namespace assay {

/// The economy's systems, joined by one bus. It needs no mine and no arena: what is meant for the tower leaves as a
/// CraftFinished or an XpAwarded. A value, whose content must outlive it.
///
/// The systems hear of each other's changes at `settle`. Call it after each action, and after `step`.
struct Economy {
    /// With the materials, tools and machines that a run starts with.
    Economy(const EconomyContent& itsContent, std::uint64_t seed);

    const EconomyContent* content;
    GameEvents events;
    Inventory inventory;
    UnlockManager unlocks;
    Workshop workshop;
    CraftingQueue queue;
    ToolBelt tools;
    Market market;
    Wardrobe wardrobe;
    LifetimeStatistics statistics;
    PerRow<GiftCode, bool> redeemedCodes;

    /// Orders a recipe that is unlocked and whose machine is placed.
    Result<> craft(Id<Recipe> recipe);
    /// Whether `craft` would be accepted.
    [[nodiscard]] bool canOrder(Id<Recipe> recipe) const;

    /// Gives the reward of a code as the player typed it, once.
    Result<> redeem(std::string_view typed);
    /// Gives the reward and opens the recipes, once.
    void discover(Id<Discovery> discovery);
    /// Adds a material, a tool or a crated machine. Anything else is not the economy's to hold.
    void receive(const Product& product);

    /// A designer's shortcut: every recipe and cosmetic. A recipe whose machine is not placed is then made by hand.
    void unlockAll();

    void step()
    {
        queue.step(workshop, events);
        market.step(events);
    }

    void settle()
    {
        if (!events.all().empty())
            deliverEvents();
    }

    [[nodiscard]] bool isWon() const { return workshop.activations() >= content->activationsToWin; }

    void transfer(const Archive& archive);

private:
    void deliverEvents();
    void give(const Reward& reward);
    [[nodiscard]] bool lacksMachineFor(Id<Recipe> recipe) const;
};

} // namespace assay
