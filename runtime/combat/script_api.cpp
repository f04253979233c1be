// What a Lua behaviour can see and do. docs/scripting.md describes it.

#include "combat/script_api.h"

#include "base/spelling.h"
#include "base/text.h"
#include "combat/arena.h"
#include "combat/common_parameters.h"

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>

namespace assay {
namespace {

enum class ObjectKind : std::uint32_t { Self, Game, Entity, Corpse, Function };

ScriptObject objectOf(ObjectKind kind, std::uint32_t index = 0)
{
    return {static_cast<std::uint32_t>(kind), index};
}

ScriptValue entityValue(EntityId id)
{
    return id ? ScriptValue(objectOf(ObjectKind::Entity, id.value)) : ScriptValue();
}

/// A script's mistake. It unwinds to the host's entry points, which turn it into a Failure.
struct Misuse {
    std::string message;
};

template <typename T>
T valueAs(const ScriptValue& value, std::string_view what, std::string_view wanted)
{
    if (const T* held = std::get_if<T>(&value))
        return *held;
    throw Misuse{fmt::format("{} must be {}", what, wanted)};
}

double numberFrom(const ScriptValue& value, std::string_view what, double limit = NumberRange::largest)
{
    return std::clamp(valueAs<double>(value, what, "a number"), -limit, limit);
}

/// Reads the arguments of one of `game`'s functions, in order.
class Arguments {
public:
    Arguments(std::span<const ScriptValue> values, HookCall& call) : m_values(values), m_call(call) {}

    double number(std::string_view what) { return numberFrom(next(), what); }
    double distance(std::string_view what) { return std::max(numberFrom(next(), what, anyDistance.high), 0.0); }
    int tier() { return static_cast<int>(numberFrom(next(), "the tier", anyCount.high)); }
    Vec2 vector() { return {numberFrom(next(), "x", anyDistance.high), numberFrom(next(), "y", anyDistance.high)}; }

    EntityId enemy()
    {
        const auto object = valueAs<ScriptObject>(next(), "the first argument", "an enemy");
        if (object != objectOf(ObjectKind::Entity, object.index) || !m_call.arena.find<Enemy>({object.index}))
            throw Misuse{"the first argument must be an enemy"};
        return {object.index};
    }

    /// An empty name is a row that was removed while the entity lived, and gives a null id.
    template <typename Kind>
    Id<Kind> row(Registry<Kind> Content::*family)
    {
        const auto name = valueAs<std::string_view>(next(), fmt::format("the {}", Kind::noun), "the id of a row");
        const Result<Id<Kind>> id = name.empty() ? Id<Kind>() : (m_call.arena.content().*family).require(name);
        if (!id)
            throw Misuse{id.error()};
        return *id;
    }

private:
    ScriptValue next() { return m_next < m_values.size() ? m_values[m_next++] : ScriptValue(); }

    std::span<const ScriptValue> m_values;
    HookCall& m_call;
    std::size_t m_next = 0;
};

struct GameFunction {
    std::string_view name;
    ScriptValue (*run)(HookCall&, Arguments&);
};

constexpr std::array<GameFunction, 10> gameFunctions{{
    {"random", [](HookCall& call, Arguments&) -> ScriptValue { return call.arena.random().unit(); }},
    {"damage",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const EntityId enemy = take.enemy();
         const double amount = take.number("the amount");
         call.arena.damage(enemy, call.damage(amount, take.row(&Content::damageTypes)));
         return {};
     }},
    {"heal",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         Enemy& enemy = *call.arena.find<Enemy>(take.enemy());
         Arena::heal(enemy, take.number("the amount"));
         return {};
     }},
    {"apply_status",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const EntityId enemy = take.enemy();
         const auto status = take.row(&Content::statuses);
         call.arena.applyStatus(enemy, status, take.tier(), call.source);
         return {};
     }},
    {"spawn_enemy",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const auto kind = take.row(&Content::enemies);
         const int tier = take.tier();
         call.arena.spawnEnemy(kind, tier, take.vector());
         return {};
     }},
    {"spawn_pool",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const auto kind = take.row(&Content::pools);
         const int tier = take.tier();
         call.arena.spawnPool(kind, tier, take.vector(), call.source);
         return {};
     }},
    {"fork",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         if (!call.shot)
             throw Misuse{"only a shot can fork"};
         call.arena.forkShot(call.self, take.vector());
         return {};
     }},
    {"show_ring",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         call.arena.spawnAnimation({.position = take.vector(),
                                    .radius = take.distance("the radius"),
                                    .durationTicks = call.arena.content().arena.effectTicks,
                                    .style = EffectStyle::Ring,
                                    .color = call.arena.colorOf(call.source)});
         return {};
     }},
    {"nearest_enemy",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const Vec2 point = take.vector();
         return entityValue(call.arena.nearestEnemy(point, take.distance("the range"), std::span(&call.target, 1)));
     }},
    {"enemies_near",
     [](HookCall& call, Arguments& take) -> ScriptValue {
         const Vec2 point = take.vector();
         std::vector<ScriptObject> found;
         call.arena.forEachEnemyTouching(point, take.distance("the radius"), [&](EntityId enemy) {
             found.push_back(objectOf(ObjectKind::Entity, enemy.value));
         });
         std::ranges::sort(found, {}, &ScriptObject::index);
         return found;
     }},
}};

using Fields = std::initializer_list<std::pair<std::string_view, ScriptValue>>;
using FieldNames = boost::container::small_vector<std::string_view, 32>;

/// Looks `field` up, and adds the names that it is not to `known`, for the message if it is found nowhere.
const ScriptValue* pickField(Fields fields, std::string_view field, FieldNames& known)
{
    for (const auto& [name, value] : fields) {
        if (name == field)
            return &value;
    }
    for (const auto& [name, value] : fields)
        known.push_back(name);
    return nullptr;
}

class HookHost : public ScriptHost {
public:
    explicit HookHost(HookCall& call)
        : m_call(call), m_arena(call.arena), m_behaviour(call.arena.content().behaviours.all()[call.behaviour])
    {
    }

    Result<ScriptValue> get(ScriptObject object, std::string_view field) override
    try {
        m_known.clear();
        switch (static_cast<ObjectKind>(object.kind)) {
        case ObjectKind::Self: return selfField(field);
        case ObjectKind::Game: return gameField(field);
        case ObjectKind::Entity: return entityField({object.index}, field);
        case ObjectKind::Corpse: return corpseField(field);
        case ObjectKind::Function: break;
        }
        return Failure{"a function has no fields"};
    } catch (const Misuse& misuse) {
        return Failure{misuse.message};
    }

    Result<> set(ScriptObject object, std::string_view field, const ScriptValue& value) override
    try {
        const bool isSet =
            object == objectOf(ObjectKind::Self)
                ? setSelfField(field, value)
                : object == objectOf(ObjectKind::Entity, object.index) && setEntityField({object.index}, field, value);
        if (isSet)
            return {};
        const Result<ScriptValue> readable = get(object, field);
        return readable ? Failure{quote(field) + " cannot be changed"} : readable.failure();
    } catch (const Misuse& misuse) {
        return Failure{misuse.message};
    }

    Result<ScriptValue> call(ScriptObject function, std::span<const ScriptValue> arguments) override
    {
        if (function != objectOf(ObjectKind::Function, function.index))
            return Failure{"this is not a function"};
        const GameFunction& callee = gameFunctions[function.index];
        try {
            Arguments take(arguments, m_call);
            return callee.run(m_call, take);
        } catch (const Misuse& misuse) {
            const auto* first = arguments.empty() ? nullptr : std::get_if<ScriptObject>(&arguments.front());
            const bool hasColon = first && *first == objectOf(ObjectKind::Game);
            return Failure{fmt::format("game.{}: {}{}", callee.name, misuse.message,
                                       hasColon ? "; call it with a point, not a colon" : "")};
        }
    }

private:
    [[noreturn]] void refuseField(std::string_view owner, std::string_view field) const
    {
        const std::span<const std::string_view> known(m_known.data(), m_known.size());
        throw Misuse{fmt::format("{} has no field {}{}", owner, quote(field), didYouMean(field, known))};
    }

    std::optional<ScriptValue> pick(Fields fields, std::string_view field)
    {
        const ScriptValue* value = pickField(fields, field, m_known);
        return value ? std::optional(*value) : std::nullopt;
    }

    ScriptValue selfField(std::string_view field)
    {
        if (const auto index = m_behaviour.stateIndex(field))
            return m_call.state[*index];
        if (const auto index = m_behaviour.parameterIndex(field)) {
            const std::string& table = m_behaviour.parameters[*index].table;
            const double value = m_call.parameters[*index];
            if (table.empty())
                return value;
            return m_arena.content().namesOf(table).name(static_cast<std::uint32_t>(value));
        }
        if (auto value = pick({{"tier", static_cast<double>(m_call.tier)},
                               {"entity", entityValue(m_call.self)},
                               {"target", entityValue(m_call.target)},
                               {"corpse", m_call.corpse ? ScriptValue(objectOf(ObjectKind::Corpse)) : ScriptValue()},
                               {"damage", m_call.amount},
                               {"keeps_flying", m_call.keepsFlying}},
                              field))
            return *value;
        for (const std::string& variable : m_behaviour.state)
            m_known.emplace_back(variable);
        for (const Parameter& parameter : m_behaviour.parameters)
            m_known.emplace_back(parameter.name);
        refuseField("self", field);
    }

    bool setSelfField(std::string_view field, const ScriptValue& value)
    {
        if (const auto index = m_behaviour.stateIndex(field))
            m_call.state[*index] = valueAs<double>(value, field, "a number");
        else if (field == "damage")
            m_call.amount = numberFrom(value, field);
        else if (field == "keeps_flying")
            m_call.keepsFlying = valueAs<bool>(value, field, "true or false");
        else
            return false;
        return true;
    }

    ScriptValue gameField(std::string_view field)
    {
        const auto* function = std::ranges::find(gameFunctions, field, &GameFunction::name);
        if (function != gameFunctions.end())
            return objectOf(ObjectKind::Function, static_cast<std::uint32_t>(function - gameFunctions.begin()));
        if (auto value = pick({{"time", toSeconds(m_arena.tick())},
                               {"dt", secondsPerTick},
                               {"wave", static_cast<double>(m_arena.wave())},
                               {"width", m_arena.size().x},
                               {"height", m_arena.size().y},
                               {"tower_x", m_arena.tower().position.x},
                               {"tower_y", m_arena.tower().position.y}},
                              field))
            return *value;
        for (const GameFunction& known : gameFunctions)
            m_known.push_back(known.name);
        refuseField("game", field);
    }

    ScriptValue entityField(EntityId id, std::string_view field)
    {
        std::optional<ScriptValue> value = pick({{"id", static_cast<double>(id.value)}}, field);
        if (const auto* body = m_arena.find<Body>(id); body && !value)
            value = pick({{"x", body->position.x},
                          {"y", body->position.y},
                          {"vx", body->velocity.x},
                          {"vy", body->velocity.y},
                          {"radius", body->radius}},
                         field);
        if (const auto* enemy = m_arena.find<Enemy>(id); enemy && !value)
            value = pick({{"hp", enemy->hp},
                          {"max_hp", enemy->stats->hp},
                          {"speed", enemy->stats->speed},
                          {"pace", enemy->pace},
                          {"tier", static_cast<double>(enemy->stats->tier)},
                          {"kind", m_arena.content().enemies.name(enemy->kind)}},
                         field);
        if (const auto* shot = m_arena.find<Projectile>(id); shot && !value)
            value = pick({{"power", shot->power}, {"age", toSeconds(m_arena.tick() - shot->birthTick)}}, field);
        if (!value)
            refuseField("this entity", field);
        return *value;
    }

    bool setEntityField(EntityId id, std::string_view field, const ScriptValue& value)
    {
        auto* body = m_arena.find<Body>(id);
        auto* enemy = m_arena.find<Enemy>(id);
        auto* shot = m_arena.find<Projectile>(id);
        if (body && (field == "x" || field == "y")) {
            (field == "x" ? body->position.x : body->position.y) = numberFrom(value, field);
            body->position = m_arena.clampedToWalls(body->position);
        } else if ((enemy || shot) && (field == "vx" || field == "vy")) {
            (field == "vx" ? body->velocity.x : body->velocity.y) = numberFrom(value, field, anyDistance.high);
        } else if (body && !enemy && field == "radius") {
            body->radius = std::max(numberFrom(value, field, anyDistance.high), 0.0);
        } else if (enemy && field == "pace") {
            enemy->pace = std::max(numberFrom(value, field, anyFactor.high), 0.0);
        } else if (shot && field == "power") {
            shot->power = std::max(numberFrom(value, field), 0.0);
        } else {
            return false;
        }
        return true;
    }

    ScriptValue corpseField(std::string_view field)
    {
        const Corpse& corpse = *m_call.corpse;
        if (auto value = pick({{"id", static_cast<double>(corpse.id.value)},
                               {"x", corpse.position.x},
                               {"y", corpse.position.y},
                               {"radius", corpse.radius},
                               {"kind", m_arena.content().enemies.name(corpse.kind)},
                               {"tier", static_cast<double>(corpse.tier)},
                               {"xp", corpse.xp},
                               {"overkill", corpse.overkill},
                               {"killer", m_arena.content().weapons.name(corpse.killer.weapon)}},
                              field))
            return *value;
        refuseField("a corpse", field);
    }

    HookCall& m_call;
    Arena& m_arena;
    const Behaviour& m_behaviour;
    FieldNames m_known;
};

} // namespace

std::optional<ScriptError> callScriptHook(const Script& script, Hook hook, HookCall& call)
{
    HookHost host(call);
    const std::array<ScriptValue, 2> arguments{objectOf(ObjectKind::Self), objectOf(ObjectKind::Game)};
    return script.call(std::string(hookName(hook)).c_str(), host, arguments);
}

std::span<const std::string_view> reservedSelfFields()
{
    static constexpr std::array<std::string_view, 6> fields{"tier",   "entity", "target",
                                                            "corpse", "damage", "keeps_flying"};
    return fields;
}

} // namespace assay
