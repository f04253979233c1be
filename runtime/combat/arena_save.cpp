// Saves and loads an Arena. Loading rebuilds it over a stand-in for the content that it was saved under, which has
// only the names that the save uses, and then changes to the real content. So a save meets new data by exactly the
// rules of a reload.

#include "combat/arena.h"

#include <deque>

namespace assay {
namespace {

constexpr std::array<std::string_view, 3> sideNames{"none", "tower", "enemy"};
constexpr std::array<std::string_view, 4> effectStyleNames{"fade", "ring", "burst", "arc"};
constexpr int highestSavedTier = std::numeric_limits<std::uint8_t>::max();
constexpr int mostSpentIds = 200'000'000; ///< Loading spends each of them again.
constexpr double farthest = 1e100;        ///< Squares of such numbers stay finite.

struct SavedBehaviour {
    BehaviourHeader header;
    std::vector<double> values;
};

template <typename Kind>
struct SavedEntity {
    EntityId id;
    Body body;
    Kind component;
    std::vector<SavedBehaviour> behaviours;
};

template <typename Kind>
constexpr bool hasBody = !std::is_same_v<Kind, Status> && !std::is_same_v<Kind, Animation>;

template <typename Kind>
constexpr bool hasBehaviours = !std::is_same_v<Kind, Animation>;

template <typename Kind>
constexpr Holder holderOfEntity = std::is_same_v<Kind, Enemy>    ? Holder::Enemy
                                  : std::is_same_v<Kind, Status> ? Holder::Status
                                  : std::is_same_v<Kind, Pool>   ? Holder::Pool
                                                                 : Holder::Shot;

void transferVector(const Archive& archive, Vec2& vector)
{
    archive["x"].number(vector.x, -farthest, farthest);
    archive["y"].number(vector.y, -farthest, farthest);
}

void transferColor(const Archive& archive, Color& color)
{
    constexpr int full = 255;
    archive["red"].whole(color.red, 0, full);
    archive["green"].whole(color.green, 0, full);
    archive["blue"].whole(color.blue, 0, full);
}

/// A null id is written as -1.
void transferEntityId(const Archive& archive, EntityId& id)
{
    std::int64_t number = id ? std::int64_t{id.value} : -1;
    archive.whole(number, -1, EntityId::nullValue - 1);
    id = number < 0 ? EntityId() : EntityId{static_cast<std::uint32_t>(number)};
}

void transferNotice(const Archive& archive, Diagnostic& notice)
{
    bool isScript = notice.code == Code::Script;
    archive["is_script"].flag(isScript);
    archive["file"].text(notice.where.file);
    archive["line"].whole(notice.where.line);
    archive["column"].whole(notice.where.column);
    archive["message"].text(notice.message);
    notice.code = isScript ? Code::Script : Code::Limit;
    notice.severity = isScript ? Severity::Error : Severity::Warning;
}

} // namespace

class ArenaSave {
public:
    /// When reading, the arena must be newly made.
    ArenaSave(Arena& arena, const Archive& archive)
        : m_arena(arena), m_archive(archive), m_real(arena.m_content),
          m_standIn(archive.isReading() ? std::make_shared<Content>(Content{.data = m_real->data}) : nullptr),
          m_names(m_standIn ? *m_standIn : *m_real)
    {
    }

    void transfer()
    {
        transferSignatures(m_archive["behaviours"]);
        transferCounters();
        transferTower(m_archive["tower"]);
        auto entities =
            std::tuple{transferAll<Enemy>("enemies"), transferAll<Projectile>("shots"), transferAll<Pool>("pools"),
                       transferAll<Status>("statuses"), transferAll<Animation>("animations")};
        std::uint32_t nextId = m_arena.m_world.nextId().value;
        m_archive["next_id"].whole(nextId, 0, mostSpentIds);
        if (!m_archive.isReading())
            return;

        std::apply([&](const auto&... kinds) { restore(nextId, kinds...); }, entities);
        checkStatusChains();
        m_arena.m_tower.tallies.resize(m_standIn->weapons.size());
        m_arena.m_content = m_standIn;
        m_arena.setContent(m_real);
    }

private:
    template <typename Kind>
    void transferName(const Archive& archive, Id<Kind>& id, Registry<Kind> Content::*family, bool mayBeNull = false)
    {
        std::string name((m_names.*family).name(id));
        archive.text(name);
        if (!archive.isReading())
            return;
        if (name.empty() && !mayBeNull)
            archive.refuse("names nothing");
        if (!name.empty() && !(m_names.*family).idOf(name)) {
            (void)archive.find((*m_real).*family, name);
            (void)((*m_standIn).*family).add({.name = name}, {});
        }
        id = (m_names.*family).idOf(name);
    }

    /// A behaviour's parameter that holds the index of a row.
    template <typename Kind>
    void transferRowValue(const Archive& archive, double& value, std::string_view table,
                          Registry<Kind> Content::*family)
    {
        if (table != Kind::table)
            return;
        Id<Kind> id(static_cast<std::uint32_t>(value));
        transferName(archive, id, family, true);
        value = id.index();
    }

    /// What each behaviour's values mean, since that too may have changed by the time of loading.
    void transferSignatures(const Archive& archive)
    {
        std::vector<std::string_view> holderNames;
        std::ranges::transform(allHolders(), std::back_inserter(holderNames), holderName);
        std::vector<Behaviour> all(m_names.behaviours.all().begin(), m_names.behaviours.all().end());
        archive.list(all, [&](const Archive& one, Behaviour& behaviour) {
            one["name"].text(behaviour.name);
            one["holder"].choice(behaviour.holder, holderNames);
            one["script"].text(behaviour.scriptFile);
            one["fingerprint"].bits(behaviour.fingerprint);
            one["state"].list(behaviour.state, [](const Archive& item, std::string& name) { item.text(name); });
            one["parameters"].list(behaviour.parameters, [](const Archive& item, Parameter& parameter) {
                item["name"].text(parameter.name);
                item["table"].text(parameter.table);
            });
            if (!one.isReading())
                return;
            behaviour.on(hooksOf(behaviour.holder).front(), [](HookCall&) {});
            if (const Result<> added = m_standIn->behaviours.add(behaviour); !added)
                one.refuse(added.error());
        });
    }

    std::size_t transferBehaviourName(const Archive& archive, std::size_t index)
    {
        std::string name(m_names.behaviours.names().name(static_cast<std::uint32_t>(index)));
        archive.text(name);
        const auto found = m_names.behaviours.names().find(name);
        if (!found || *found > std::numeric_limits<std::uint16_t>::max())
            archive.refuse("names a behaviour that the save does not describe");
        if (!m_real->behaviours.find(name))
            archive.noteMissing("behaviour", name);
        return *found;
    }

    void transferBehaviour(const Archive& archive, SavedBehaviour& saved, Holder holder)
    {
        saved.header.behaviour =
            static_cast<std::uint16_t>(transferBehaviourName(archive["name"], saved.header.behaviour));
        archive["tier"].whole(saved.header.tier, 0, highestSavedTier);
        transferName(archive["weapon"], saved.header.weapon, &Content::weapons, true);
        const Behaviour& behaviour = m_names.behaviours.all()[saved.header.behaviour];
        if (behaviour.holder != holder)
            archive.refuse("is a behaviour for another kind of entity");

        saved.values.resize(behaviour.parameters.size() + behaviour.state.size());
        auto value = saved.values.begin();
        for (const Parameter& parameter : behaviour.parameters)
            transferParameter(archive["values"][parameter.name], *value++, behaviour, parameter);
        for (const std::string& variable : behaviour.state)
            archive["values"][variable].number(*value++);
    }

    void transferParameter(const Archive& archive, double& value, const Behaviour& behaviour,
                           const Parameter& parameter)
    {
        transferRowValue(archive, value, parameter.table, &Content::damageTypes);
        transferRowValue(archive, value, parameter.table, &Content::statuses);
        transferRowValue(archive, value, parameter.table, &Content::pools);
        transferRowValue(archive, value, parameter.table, &Content::enemies);
        if (!parameter.table.empty())
            return;
        archive.number(value);
        // A hook trusts its parameters to be within the range that it declares.
        const Behaviour* real = m_real->behaviours.find(behaviour.name);
        if (const auto index = real ? real->parameterIndex(parameter.name) : std::nullopt)
            value = std::clamp(value, real->parameters[*index].range.low, real->parameters[*index].range.high);
    }

    void transferCounters()
    {
        m_archive["tick"].whole(m_arena.m_tick);
        m_archive["kills"].whole(m_arena.m_kills);
        m_archive["wave"].whole(m_arena.m_wave);
        m_archive["ticks_since_wave"].whole(m_arena.m_ticksSinceWave);
        m_archive["wave_random"].random(m_arena.m_waveRandom);
        m_archive["behaviour_random"].random(m_arena.m_behaviourRandom);
        m_archive["placement_random"].random(m_arena.m_placementRandom);
        m_archive["notices"].list(m_arena.m_notices, transferNotice);
        m_archive["switched_off"].list(m_arena.m_switchedOff, [this](const Archive& one, std::size_t& behaviour) {
            behaviour = transferBehaviourName(one, behaviour);
        });
    }

    template <typename Kind>
    void transferEquipment(const Archive& archive, std::vector<Equipped<Kind>>& equipment,
                           Registry<Kind> Content::*family)
    {
        archive.list(equipment, [&](const Archive& one, Equipped<Kind>& item) {
            transferName(one["name"], item.id, family);
            one["tier"].whole(item.tier, 1, highestSavedTier);
            if constexpr (std::is_same_v<Kind, WeaponKind>) {
                std::vector<WeaponTally>& tallies = m_arena.m_tower.tallies;
                tallies.resize(m_names.weapons.names().indexCount());
                one["damage"].number(tallies[item.id.index()].damage, 0);
                one["kills"].whole(tallies[item.id.index()].kills);
            }
        });
    }

    void transferTower(const Archive& archive)
    {
        Tower& tower = m_arena.m_tower;
        transferVector(archive["aim"], tower.aim);
        archive["cooldown_ticks"].number(tower.cooldownTicks, -1);
        archive["max_hp"].number(tower.maxHp, std::numeric_limits<double>::min(), farthest);
        archive["hp"].number(tower.hp, 0, tower.maxHp);
        transferEquipment(archive["loadout"], tower.loadout, &Content::weapons);
        transferEquipment(archive["mods"], tower.mods, &Content::towerMods);
        tower.hitMeter.transfer(archive["hit_meter"]);
        tower.overTimeMeter.transfer(archive["over_time_meter"]);
    }

    void transferSource(const Archive& archive, Source& source)
    {
        archive["side"].choice(source.side, sideNames);
        transferName(archive["weapon"], source.weapon, &Content::weapons, true);
    }

    void transferComponent(const Archive& archive, Enemy& enemy)
    {
        EnemyStats& stats = m_enemyStats.emplace_back();
        if (enemy.stats)
            stats = {.tier = enemy.stats->tier, .hp = enemy.stats->hp};
        enemy.stats = &stats;
        transferName(archive["kind"], enemy.kind, &Content::enemies);
        archive["tier"].whole(stats.tier, 0, highestSavedTier);
        archive["max_hp"].number(stats.hp, std::numeric_limits<double>::min(), farthest);
        archive["hp"].number(enemy.hp, std::numeric_limits<double>::denorm_min(), stats.hp);
        archive["pace"].number(enemy.pace, 0, farthest);
        archive["ticks_unhurt"].whole(enemy.ticksUnhurt);
        archive["is_shielded"].flag(enemy.isShielded);
        transferVector(archive["last_step"], enemy.lastStep);
        transferEntityId(archive["first_status"], enemy.firstStatus);
    }

    void transferComponent(const Archive& archive, Projectile& shot)
    {
        archive["birth_tick"].whole(shot.birthTick);
        archive["lifetime_ticks"].whole(shot.lifetimeTicks);
        archive["power"].number(shot.power);
        archive["struck_count"].whole(shot.struckCount);
        transferSource(archive["source"], shot.source);
        std::vector<EntityId> struck(shot.lastStruck.begin(), shot.lastStruck.end());
        archive["last_struck"].list(struck, transferEntityId);
        struck.resize(shot.lastStruck.size());
        std::ranges::copy(struck, shot.lastStruck.begin());
    }

    void transferComponent(const Archive& archive, Pool& pool)
    {
        transferName(archive["kind"], pool.kind, &Content::pools);
        archive["lifetime_ticks"].whole(pool.lifetimeTicks, 1);
        archive["ticks_left"].whole(pool.ticksLeft);
        transferSource(archive["source"], pool.source);
        transferColor(archive["color"], pool.color);
    }

    void transferComponent(const Archive& archive, Status& status)
    {
        transferName(archive["kind"], status.kind, &Content::statuses);
        archive["tier"].whole(status.tier, 0, highestSavedTier);
        archive["duration_ticks"].whole(status.durationTicks, 1);
        archive["ticks_left"].whole(status.ticksLeft);
        transferEntityId(archive["target"], status.target);
        transferEntityId(archive["next"], status.next);
        transferSource(archive["source"], status.source);
        transferColor(archive["color"], status.color);
    }

    static void transferComponent(const Archive& archive, Animation& animation)
    {
        transferVector(archive["position"], animation.position);
        transferVector(archive["end"], animation.end);
        archive["radius"].number(animation.radius, 0, farthest);
        archive["duration_ticks"].whole(animation.durationTicks, 1);
        archive["elapsed_ticks"].whole(animation.elapsedTicks);
        archive["style"].choice(animation.style, effectStyleNames);
        transferColor(archive["color"], animation.color);
    }

    /// In the order of their passes, since that order is state too.
    template <typename Kind>
    std::vector<SavedEntity<Kind>> transferAll(std::string_view key)
    {
        std::vector<SavedEntity<Kind>> all;
        const World& world = m_arena.m_world;
        world.each<Kind>([&](EntityId id, const Kind& component) {
            all.push_back({id, hasBody<Kind> ? *world.find<Body>(id) : Body(), component});
            forEachBehaviour(m_arena.behavioursOf(id), [&](BehaviourHeader header, std::span<const double> values) {
                all.back().behaviours.push_back({header, {values.begin(), values.end()}});
            });
        });
        m_archive[key].list(all, [&](const Archive& one, SavedEntity<Kind>& entity) {
            transferEntityId(one["id"], entity.id);
            transferComponent(one, entity.component);
            if constexpr (hasBody<Kind>) {
                transferVector(one["position"], entity.body.position);
                transferVector(one["velocity"], entity.body.velocity);
                one["radius"].number(entity.body.radius, 0, farthest);
            }
            if constexpr (hasBehaviours<Kind>) {
                one["behaviours"].list(entity.behaviours, [&](const Archive& item, SavedBehaviour& saved) {
                    transferBehaviour(item, saved, holderOfEntity<Kind>);
                });
            }
        });
        return all;
    }

    /// Ids can be handed out only in rising order, so the entities are made bare and then filled in the saved order.
    template <typename... Kinds>
    void restore(std::uint32_t nextId, const std::vector<SavedEntity<Kinds>>&... kinds)
    {
        World& world = m_arena.m_world;
        std::vector<EntityId> ids;
        (std::ranges::transform(kinds, std::back_inserter(ids), &SavedEntity<Kinds>::id), ...);
        std::ranges::sort(ids);
        for (const EntityId id : ids) {
            if (id < world.nextId() || id.value >= nextId || world.size() == Arena::maxEntities)
                m_archive.refuse("has entities whose ids repeat or were never handed out");
            spendIdsBefore(id);
            world.create();
        }
        spendIdsBefore({nextId});
        (std::ranges::for_each(kinds, [this](const auto& entity) { this->fill(entity); }), ...);
    }

    void spendIdsBefore(EntityId id)
    {
        while (m_arena.m_world.nextId() < id)
            m_arena.m_world.destroy(m_arena.m_world.create());
    }

    template <typename Kind>
    void fill(const SavedEntity<Kind>& entity)
    {
        World& world = m_arena.m_world;
        if constexpr (hasBody<Kind>)
            world.add(entity.id, entity.body);
        world.add(entity.id, entity.component);
        if constexpr (hasBehaviours<Kind>) {
            BehaviourList list;
            for (const SavedBehaviour& saved : entity.behaviours)
                list.append(saved.header, saved.values, 0);
            world.add(entity.id, m_arena.m_store.add(list));
        }
    }

    /// Every status must be in the chain of its own enemy, once.
    void checkStatusChains() const
    {
        const World& world = m_arena.m_world;
        std::size_t unchained = world.count<Status>();
        world.each<Enemy>([&](EntityId id, const Enemy& enemy) {
            for (EntityId link = enemy.firstStatus; link; link = world.find<Status>(link)->next) {
                if (!world.find<Status>(link) || world.find<Status>(link)->target != id || unchained-- == 0)
                    m_archive.refuse("has an enemy whose statuses are not its own");
            }
        });
        if (unchained != 0)
            m_archive.refuse("has a status that is on no enemy");
    }

    Arena& m_arena;
    const Archive& m_archive;
    std::shared_ptr<const Content> m_real;
    std::shared_ptr<Content> m_standIn; ///< Null when writing.
    const Content& m_names;             ///< The content that the arena's ids belong to.
    std::deque<EnemyStats> m_enemyStats;
};

void Arena::save(const Archive& archive) const
{
    Arena copy = *this;
    copy.applyCommands();
    ArenaSave(copy, archive).transfer();
}

void Arena::load(const Archive& archive)
{
    Arena loaded(m_content, 0);
    ArenaSave(loaded, archive).transfer();
    *this = std::move(loaded);
}

} // namespace assay
