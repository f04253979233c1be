// Carries a running Arena over to new content. Ids and indexes differ between the two, so everything goes by name.

#include "combat/arena.h"

namespace assay {

class Reload {
public:
    Reload(Arena& arena, const Content& before, const Content& after)
        : m_arena(arena), m_before(before), m_after(after), m_oldStore(std::exchange(arena.m_store, {}))
    {
    }

    void carryOver()
    {
        carryTower();
        carryEnemies();
        carry<Projectile>([&](Projectile&) { return true; });
        carry<Pool>([&](Pool& pool) { return translate(pool.kind, &Content::pools); });
        carry<Status>([&](Status& status) { return translate(status.kind, &Content::statuses); });
        carrySwitchedOff();
    }

private:
    /// False if the name is gone, which leaves the id null.
    template <typename Kind>
    bool translate(Id<Kind>& id, Registry<Kind> Content::*family) const
    {
        id = (m_before.*family).contains(id) ? (m_after.*family).idOf((m_before.*family).name(id)) : Id<Kind>();
        return static_cast<bool>(id);
    }

    template <typename Kind>
    void translate(std::vector<Equipped<Kind>>& equipment, Registry<Kind> Content::*family) const
    {
        for (Equipped<Kind>& item : equipment)
            translate(item.id, family);
        std::erase_if(equipment, [](const Equipped<Kind>& item) { return !item.id; });
    }

    void carryTower()
    {
        Tower& tower = m_arena.m_tower;
        translate(tower.loadout, &Content::weapons);
        translate(tower.mods, &Content::towerMods);
        const std::vector<WeaponTally> tallies = std::exchange(tower.tallies, {});
        tower.refit(m_after);
        for (const Id<WeaponKind> old : m_before.weapons.all()) {
            if (Id<WeaponKind> weapon = old; translate(weapon, &Content::weapons))
                tower.tallies[weapon.index()] = tallies[old.index()];
        }
    }

    void carryEnemies()
    {
        m_arena.m_world.each<Body, Enemy, Behaviours>(
            [&](EntityId id, Body& body, Enemy& enemy, Behaviours& behaviours) {
                const std::span<const double> oldSlots = m_oldStore.slots(std::exchange(behaviours, {}));
                if (!translate(enemy.kind, &Content::enemies)) {
                    m_arena.despawn(id);
                    return;
                }
                const EnemyStats* stats = *m_after.enemies.make(enemy.kind, enemy.stats->tier);
                if (stats->hp != enemy.stats->hp)
                    enemy.hp = enemy.hp / enemy.stats->hp * stats->hp;
                enemy.isShielded = enemy.isShielded && (stats->behaviours.hooks & maskOf(Hook::Hurt)) != 0;
                enemy.stats = stats;
                translate(enemy.killer.weapon, &Content::weapons);
                body.radius = stats->radius;
                behaviours = m_arena.m_store.add(stats->behaviours);
                carryEnemyState(oldSlots, m_arena.m_store.slots(behaviours));
            });
    }

    /// Pairs the behaviours by name, the second of a name with the second, and so on.
    void carryEnemyState(std::span<const double> oldSlots, std::span<double> newSlots) const
    {
        std::vector<const double*> paired;
        forEachBehaviour(newSlots, [&](BehaviourHeader newHeader, std::span<double> newValues) {
            const Behaviour& now = m_after.behaviours.all()[newHeader.behaviour];
            bool isPaired = now.state.empty();
            forEachBehaviour(oldSlots, [&](BehaviourHeader oldHeader, std::span<const double> oldValues) {
                const Behaviour& then = m_before.behaviours.all()[oldHeader.behaviour];
                if (isPaired || then.name != now.name || std::ranges::count(paired, oldValues.data()) != 0)
                    return;
                isPaired = true;
                paired.push_back(oldValues.data());
                carryState(then, oldValues, now, newValues);
            });
        });
    }

    static void carryState(const Behaviour& then, std::span<const double> oldValues, const Behaviour& now,
                           std::span<double> newValues)
    {
        for (std::size_t variable = 0; variable < now.state.size(); ++variable) {
            if (const auto old = then.stateIndex(now.state[variable]))
                newValues[now.parameters.size() + variable] = oldValues[then.parameters.size() + *old];
        }
    }

    template <typename Kind, typename Translate>
    void carry(Translate translateKind)
    {
        m_arena.m_world.each<Kind, Behaviours>([&](EntityId id, Kind& entity, Behaviours& behaviours) {
            behaviours = m_arena.m_store.add(withOldValues(m_oldStore.slots(behaviours)));
            translate(entity.source.weapon, &Content::weapons);
            if (!translateKind(entity))
                m_arena.despawn(id);
        });
    }

    /// Leaves out a behaviour that is gone, or that now needs a parameter which the entity was never given.
    [[nodiscard]] BehaviourList withOldValues(std::span<const double> slots) const
    {
        BehaviourList list;
        forEachBehaviour(slots, [&](BehaviourHeader header, std::span<const double> oldValues) {
            const Behaviour& then = m_before.behaviours.all()[header.behaviour];
            const Behaviour* now = m_after.behaviours.find(then.name);
            if (!now || now->holder != then.holder)
                return;
            std::vector<double> values;
            for (const Parameter& parameter : now->parameters) {
                const auto old = then.parameterIndex(parameter.name);
                if (!old || then.parameters[*old].table != parameter.table)
                    return;
                values.push_back(parameter.table.empty() ? oldValues[*old]
                                                         : translateRow(parameter.table, oldValues[*old]));
            }
            values.resize(values.size() + now->state.size());
            carryState(then, oldValues, *now, values);
            header.behaviour = static_cast<std::uint16_t>(*m_after.behaviours.names().find(now->name));
            translate(header.weapon, &Content::weapons);
            list.append(header, values, now->hookMask());
        });
        return list;
    }

    [[nodiscard]] double translateRow(std::string_view table, double index) const
    {
        const EntryInfo* row = m_before.namesOf(table).info(static_cast<std::uint32_t>(index));
        return (row ? m_after.namesOf(table).find(row->name) : std::nullopt).value_or(noRowIndex);
    }

    /// A script that has been edited gets another chance.
    void carrySwitchedOff()
    {
        for (const std::size_t index : std::exchange(m_arena.m_switchedOff, {})) {
            const Behaviour& then = m_before.behaviours.all()[index];
            const Behaviour* now = m_after.behaviours.find(then.name);
            if (now && now->fingerprint == then.fingerprint)
                m_arena.m_switchedOff.push_back(*m_after.behaviours.names().find(then.name));
            else
                std::erase_if(m_arena.m_notices, [&](const Diagnostic& notice) {
                    return notice.code == Code::Script && notice.where.file == then.scriptFile;
                });
        }
    }

    Arena& m_arena;
    const Content& m_before;
    const Content& m_after;
    const BehaviourStore m_oldStore;
};

void Arena::setContent(std::shared_ptr<const Content> content)
{
    applyCommands();
    const std::shared_ptr<const Content> before = std::exchange(m_content, std::move(content));
    Reload(*this, *before, *m_content).carryOver();
    applyCommands();
    m_corpses.clear();
    m_isGridCurrent = false;
}

} // namespace assay
