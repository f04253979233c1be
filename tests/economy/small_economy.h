#pragma once

#include "economy/economy.h"

#include <nlohmann/json.hpp>

namespace assay::test {

/// A few rows of each of the economy's tables, with round numbers. `patch` is a JSON Merge Patch over an object that
/// has one member for each file. Throws if the result has errors.
EconomyContent smallEconomy(std::string_view patch = "{}");

/// An Economy on `smallEconomy`, with everything reached by name.
struct SmallRun {
    explicit SmallRun(std::string_view patch = "{}", std::uint64_t seed = 1)
        : content(smallEconomy(patch)), economy(content, seed)
    {
    }
    SmallRun(const SmallRun&) = delete;

    EconomyContent content;
    Economy economy;

    [[nodiscard]] std::int64_t stock(std::string_view material) const;
    void give(const std::string& material, int amount);
    void place(std::string_view machine);
    Result<> craft(std::string_view recipe);
    [[nodiscard]] bool isUnlocked(std::string_view recipe) const;
    void wait(int ticks);

    /// Of all raised so far.
    template <typename Event>
    [[nodiscard]] int eventCount() const
    {
        int count = 0;
        economy.events.forEach<Event>([&](const Event&) { ++count; });
        return count;
    }
};

template <typename System>
nlohmann::json savedState(System system)
{
    nlohmann::json state;
    system.transfer(Archive::writing(state));
    return state;
}

/// Gives `to` the state of `from`, as a reload does, and says what was missing.
template <typename System>
MissingRows carryState(const System& from, System& to)
{
    MissingRows missing;
    to.transfer(Archive::reading(savedState(from), missing));
    return missing;
}

} // namespace assay::test
