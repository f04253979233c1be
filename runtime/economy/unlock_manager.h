#pragma once

#include "content/archive.h"
#include "economy/events.h"

namespace assay {

/// What keeps a recipe locked, in the order that a player would deal with them.
enum class RecipeLock : std::uint8_t { None, Machine, Astrolabe, Discovery, UnseenInput };

/// Decides which recipes have appeared: those whose inputs have all been seen and whose three gates are met. Whether
/// one is affordable is the Inventory's question. It raises RecipeUnlocked once for each recipe.
class UnlockManager {
public:
    /// Recipes that need nothing are unlocked at once.
    UnlockManager(const EconomyContent& content, GameEvents& events);

    void on(const InventoryChanged& event, GameEvents& events);
    void on(const MachinePlaced& event, GameEvents& events);
    void on(const AstrolabeActivated& event, GameEvents& events);
    void on(const DiscoveryFound& event, GameEvents& events);

    /// A listener for `GameEvents::deliver`.
    auto listener(GameEvents& events)
    {
        return [this, &events](const auto& event) -> decltype(on(event, events)) { this->on(event, events); };
    }

    /// A designer's shortcut. It covers recipes that are added later too.
    void unlockAll(GameEvents& events);

    [[nodiscard]] RecipeLock lockOn(Id<Recipe> recipe) const;
    [[nodiscard]] bool isUnlocked(Id<Recipe> recipe) const { return lockOn(recipe) == RecipeLock::None; }
    /// Empty for a recipe that is unlocked.
    [[nodiscard]] std::string whyLocked(Id<Recipe> recipe) const;

    [[nodiscard]] bool isAllUnlocked() const { return m_isAllUnlocked; }
    [[nodiscard]] bool hasSeen(Id<Material> material) const { return m_seen[material]; }
    [[nodiscard]] bool hasFound(Id<Discovery> discovery) const { return m_found[discovery]; }

    /// Reading announces the recipes that the new content has unlocked.
    void transfer(const Archive& archive, GameEvents& events);

private:
    void announceUnlocks(GameEvents& events);

    const EconomyContent* m_content;
    PerRow<Material, bool> m_seen;
    PerRow<Machine, bool> m_placed;
    PerRow<Discovery, bool> m_found;
    PerRow<Recipe, bool> m_announced;
    int m_activations = 0;
    bool m_isAllUnlocked = false;
};

} // namespace assay
