#include "economy/unlock_manager.h"

#include "base/text.h"

#include <fmt/format.h>

namespace assay {

UnlockManager::UnlockManager(const EconomyContent& content, GameEvents& events)
    : m_content(&content), m_seen(content.materials), m_placed(content.machines), m_found(content.discoveries),
      m_announced(content.recipes)
{
    announceUnlocks(events);
}

void UnlockManager::on(const InventoryChanged& event, GameEvents& events)
{
    // Loading a stock tells of each start material that it replaces, which the player may never have held.
    if (m_seen[event.material] || event.amount == 0)
        return;
    m_seen[event.material] = true;
    announceUnlocks(events);
}

void UnlockManager::on(const MachinePlaced& event, GameEvents& events)
{
    m_placed[event.machine] = true;
    announceUnlocks(events);
}

void UnlockManager::on(const AstrolabeActivated& event, GameEvents& events)
{
    m_activations = event.activations;
    announceUnlocks(events);
}

void UnlockManager::on(const DiscoveryFound& event, GameEvents& events)
{
    m_found[event.discovery] = true;
    announceUnlocks(events);
}

void UnlockManager::unlockAll(GameEvents& events)
{
    m_isAllUnlocked = true;
    announceUnlocks(events);
}

RecipeLock UnlockManager::lockOn(Id<Recipe> recipe) const
{
    const Recipe& needs = m_content->recipes[recipe];
    if (m_isAllUnlocked)
        return RecipeLock::None;
    if (needs.machine && !m_placed[needs.machine])
        return RecipeLock::Machine;
    if (m_activations < needs.activationsNeeded)
        return RecipeLock::Astrolabe;
    if (needs.discovery && !m_found[needs.discovery])
        return RecipeLock::Discovery;
    const auto isSeen = [this](const MaterialAmount& input) { return hasSeen(input.material); };
    return std::ranges::all_of(needs.inputs, isSeen) ? RecipeLock::None : RecipeLock::UnseenInput;
}

std::string UnlockManager::whyLocked(Id<Recipe> recipe) const
{
    const Recipe& needs = m_content->recipes[recipe];
    switch (lockOn(recipe)) {
    case RecipeLock::None: return {};
    case RecipeLock::Machine: return "place the " + m_content->machines.displayName(needs.machine);
    case RecipeLock::Astrolabe:
        return "activate the astrolabe " + counted(static_cast<std::size_t>(needs.activationsNeeded), "time");
    case RecipeLock::Discovery: return "discover the " + m_content->discoveries.displayName(needs.discovery);
    case RecipeLock::UnseenInput: break;
    }
    std::vector<std::string> unseen;
    for (const MaterialAmount& input : needs.inputs) {
        if (!hasSeen(input.material))
            unseen.push_back(m_content->materials.displayName(input.material));
    }
    return "get some " + joinWords(unseen, "and");
}

void UnlockManager::transfer(const Archive& archive, GameEvents& events)
{
    archive["seen"].flags(m_seen, m_content->materials);
    archive["placed"].flags(m_placed, m_content->machines);
    archive["found"].flags(m_found, m_content->discoveries);
    archive["announced"].flags(m_announced, m_content->recipes);
    archive["activations"].whole(m_activations);
    archive["all"].flag(m_isAllUnlocked);
    if (archive.isReading())
        announceUnlocks(events);
}

void UnlockManager::announceUnlocks(GameEvents& events)
{
    for (const Id<Recipe> recipe : m_content->recipes.all()) {
        if (m_announced[recipe] || !isUnlocked(recipe))
            continue;
        m_announced[recipe] = true;
        events.raise(RecipeUnlocked{recipe});
    }
}

} // namespace assay
