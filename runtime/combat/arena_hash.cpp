// The Arena's state hash. Entities go in the order of their passes, since that order is state too.

#include "combat/arena.h"

namespace assay {
namespace {

class StateHasher {
public:
    StateHasher(Hasher& hasher, const Arena& arena) : m_hasher(hasher), m_arena(arena), m_content(arena.content()) {}

    void addTower()
    {
        const Tower& tower = m_arena.tower();
        m_hasher.add(tower.aim.x, tower.aim.y, tower.cooldownTicks, tower.hp, tower.hitMeter.total(),
                     tower.overTimeMeter.total(), tower.loadout.size(), tower.mods.size());
        for (const auto& [id, tier] : tower.loadout)
            m_hasher.add(m_content.weapons.name(id), tier, tower.tallies[id.index()].damage,
                         tower.tallies[id.index()].kills);
        for (const auto& [id, tier] : tower.mods)
            m_hasher.add(m_content.towerMods.name(id), tier);
    }

    template <typename Kind>
    void addAll()
    {
        m_hasher.add(m_arena.world().count<Kind>());
        m_arena.world().each<Kind>([&](EntityId id, const Kind& entity) {
            m_hasher.add(id.value);
            if (const auto* body = m_arena.world().find<Body>(id))
                m_hasher.add(body->position.x, body->position.y, body->velocity.x, body->velocity.y, body->radius);
            add(entity);
            // An enemy's parameters are the content's; the others' are their own.
            addBehaviours(m_arena.behavioursOf(id), !std::is_same_v<Kind, Enemy>);
        });
    }

private:
    void add(Source source) { m_hasher.add(static_cast<int>(source.side), m_content.weapons.name(source.weapon)); }

    void add(const Enemy& enemy)
    {
        m_hasher.add(m_content.enemies.name(enemy.kind), enemy.stats->tier, enemy.hp, enemy.pace, enemy.ticksUnhurt,
                     enemy.firstStatus.value);
    }

    void add(const Projectile& shot)
    {
        m_hasher.add(shot.birthTick, shot.lifetimeTicks, shot.power, shot.struckCount);
        for (const EntityId struck : shot.lastStruck)
            m_hasher.add(struck.value);
        add(shot.source);
    }

    void add(const Pool& pool)
    {
        m_hasher.add(m_content.pools.name(pool.kind), pool.ticksLeft);
        add(pool.source);
    }

    void add(const Status& status)
    {
        m_hasher.add(m_content.statuses.name(status.kind), status.tier, status.ticksLeft, status.durationTicks,
                     status.target.value, status.next.value);
        add(status.source);
    }

    void add(const Animation& animation)
    {
        m_hasher.add(animation.position.x, animation.position.y, animation.durationTicks, animation.elapsedTicks);
    }

    void addBehaviours(std::span<const double> slots, bool withParameters)
    {
        forEachBehaviour(slots, [&](BehaviourHeader header, std::span<const double> values) {
            const Behaviour& behaviour = m_content.behaviours.all()[header.behaviour];
            for (const double state : values.last(behaviour.state.size()))
                m_hasher.add(state);
            if (!withParameters)
                return;
            m_hasher.add(behaviour.name, header.tier, m_content.weapons.name(header.weapon));
            for (std::size_t index = 0; index < behaviour.parameters.size(); ++index) {
                if (const std::string& table = behaviour.parameters[index].table; table.empty())
                    m_hasher.add(values[index]);
                else
                    m_hasher.add(m_content.namesOf(table).name(static_cast<std::uint32_t>(values[index])));
            }
        });
    }

    Hasher& m_hasher;
    const Arena& m_arena;
    const Content& m_content;
};

} // namespace

void Arena::hashInto(Hasher& hasher) const
{
    hasher.add(m_tick, m_kills, m_wave, m_ticksSinceWave, m_world.nextId().value, m_waveRandom.state(),
               m_behaviourRandom.state(), m_placementRandom.state(), m_switchedOff.size());
    for (const std::size_t behaviour : m_switchedOff)
        hasher.add(m_content->behaviours.all()[behaviour].name);

    StateHasher state(hasher, *this);
    state.addTower();
    state.addAll<Enemy>();
    state.addAll<Projectile>();
    state.addAll<Pool>();
    state.addAll<Status>();
    state.addAll<Animation>();
}

} // namespace assay
