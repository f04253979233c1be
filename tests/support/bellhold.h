#pragma once

#include "combat/arena.h"
#include "rules/rules.h"

#include <map>

namespace assay::test {

using Texts = std::map<std::string, std::string>;

/// The shipped data in memory, changed by JSON Merge Patches whose top keys are tables: `{"enemies": {"blob": {"hp":
/// 5}}}`. `files` are added, or take the place of shipped ones, before the patches.
DataRegistry sampleData(std::initializer_list<std::string_view> patches = {}, const Texts& files = {});

/// Throws with the first error if the data has any.
std::shared_ptr<const Content> contentOf(const DataRegistry& data,
                                         const BehaviourCatalogue& compiled = builtinBehaviours());

/// The shipped content with no waves, a tower that holds its fire, and `dummy`: an enemy of radius 10 and 1000 hit
/// points that stands still. Then `patch` applies.
std::shared_ptr<const Content> quietContent(std::string_view patch = "{}", const Texts& files = {});

/// An Arena with short ways to set a scene and to read it.
class Scene : public Arena {
public:
    explicit Scene(std::string_view patch = "{}", const Texts& files = {}) : Arena(quietContent(patch, files), 1) {}

    /// With a tower whose only weapon, `test`, has the given JSON list of behaviours.
    static Scene withWeapon(std::string_view behaviours, std::string_view patch = "{}", const Texts& files = {});

    EntityId put(std::string_view enemy, Vec2 position, int tier = 0);
    /// Returns the id of the first shot of the volley.
    EntityId shoot(Vec2 position, Vec2 direction = {1, 0});
    /// A hit from the tower's Impact.
    void hurt(EntityId enemy, double amount, std::string_view type = "physical", int potency = 1);
    void run(int ticks);

    [[nodiscard]] Source from(std::string_view weapon) const
    {
        return {Source::Side::Tower, content().weapons.idOf(weapon)};
    }

    /// Throws if the entity has no such component.
    template <typename T>
    [[nodiscard]] const T& get(EntityId id) const
    {
        if (const T* component = world().find<T>(id))
            return *component;
        throw std::runtime_error("entity " + std::to_string(id.value) + " has no such component");
    }

    [[nodiscard]] double lost(EntityId enemy) const { return get<Enemy>(enemy).stats->hp - get<Enemy>(enemy).hp; }

    template <typename T>
    [[nodiscard]] std::vector<EntityId> all() const
    {
        std::vector<EntityId> ids;
        world().each<T>([&](EntityId id, const T&) { ids.push_back(id); });
        std::ranges::sort(ids);
        return ids;
    }

    template <typename T>
    [[nodiscard]] int count() const
    {
        return static_cast<int>(world().count<T>());
    }

private:
    explicit Scene(std::shared_ptr<const Content> content) : Arena(std::move(content), 1) {}
};

} // namespace assay::test
