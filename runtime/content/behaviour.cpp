#include "content/behaviour.h"

#include "base/text.h"
#include "content/families.h"

#include <fmt/format.h>

#include <set>

namespace assay {
namespace {

struct HolderFacts {
    std::string_view name;
    std::vector<Hook> hooks;
    std::vector<std::string_view> tables;
};

const std::array<HolderFacts, 5>& holderFacts()
{
    static const std::array<HolderFacts, 5> facts{{
        {"shot", {Hook::Fire, Hook::Tick, Hook::Hit, Hook::Wall}, {WeaponKind::table, TowerModKind::table}},
        {"enemy", {Hook::Tick, Hook::Hurt, Hook::Death}, {EnemyKind::table}},
        {"status", {Hook::Tick}, {StatusKind::table}},
        {"pool", {Hook::Tick, Hook::Touch}, {PoolKind::table}},
        {"damage_type", {Hook::Damage}, {DamageKind::table}},
    }};
    return facts;
}

Result<> checkHooks(const Behaviour& behaviour)
{
    std::vector<std::string> allowed;
    HookMask allowedMask = 0;
    for (const Hook hook : hooksOf(behaviour.holder)) {
        allowed.emplace_back(hookName(hook));
        allowedMask |= maskOf(hook);
    }
    if (behaviour.hookMask() != 0 && (behaviour.hookMask() & ~allowedMask) == 0)
        return {};
    return Failure{fmt::format("a behaviour for {} needs a hook, and can have only {}",
                               quote(holderName(behaviour.holder)), joinWords(allowed, "or"))};
}

Result<> checkValues(const Behaviour& behaviour)
{
    if (behaviour.parameters.size() + behaviour.state.size() > Behaviour::mostValues)
        return Failure{fmt::format("a behaviour has at most {} parameters and state variables", Behaviour::mostValues)};
    if (behaviour.holder == Holder::DamageType && !behaviour.state.empty())
        return Failure{"a damage type is no entity, so its behaviours cannot have state"};

    std::vector<std::string_view> names(behaviour.state.begin(), behaviour.state.end());
    for (const Parameter& parameter : behaviour.parameters) {
        names.emplace_back(parameter.name);
        if (!parameter.table.empty() && std::ranges::count(referableTables, parameter.table) == 0) {
            return Failure{fmt::format("the parameter {} can name a row of {}, but not of {}", quote(parameter.name),
                                       fmt::join(referableTables, ", "), quote(parameter.table))};
        }
    }
    std::set<std::string_view> taken{"", "name"};
    for (const std::string_view name : names) {
        if (!taken.insert(name).second)
            return Failure{fmt::format("{} is not free as a name for a parameter or state variable", quote(name))};
    }
    return {};
}

template <typename Range, typename Projection = std::identity>
std::optional<std::size_t> positionOfName(const Range& range, std::string_view name, Projection projection = {})
{
    const auto found = std::ranges::find(range, name, projection);
    return found == range.end() ? std::nullopt : std::optional<std::size_t>(found - range.begin());
}

} // namespace

std::span<const Holder> allHolders()
{
    static constexpr std::array holders{Holder::Shot, Holder::Enemy, Holder::Status, Holder::Pool, Holder::DamageType};
    return holders;
}

std::string_view holderName(Holder holder)
{
    return holderFacts()[static_cast<std::size_t>(holder)].name;
}

std::string_view hookName(Hook hook)
{
    constexpr std::array<std::string_view, hookCount> names{"on_fire", "on_tick",  "on_hit",   "on_wall",
                                                            "on_hurt", "on_death", "on_touch", "on_damage"};
    return names[static_cast<std::size_t>(hook)];
}

std::span<const Hook> hooksOf(Holder holder)
{
    return holderFacts()[static_cast<std::size_t>(holder)].hooks;
}

std::optional<Holder> holderOfTable(std::string_view table)
{
    for (const Holder holder : allHolders()) {
        if (positionOfName(holderFacts()[static_cast<std::size_t>(holder)].tables, table))
            return holder;
    }
    return std::nullopt;
}

HookMask Behaviour::hookMask() const
{
    HookMask mask = 0;
    for (std::size_t hook = 0; hook < hookCount; ++hook)
        mask |= hooks[hook] ? maskOf(static_cast<Hook>(hook)) : 0;
    return mask;
}

std::optional<std::size_t> Behaviour::parameterIndex(std::string_view parameter) const
{
    return positionOfName(parameters, parameter, &Parameter::name);
}

std::optional<std::size_t> Behaviour::stateIndex(std::string_view variable) const
{
    return positionOfName(state, variable);
}

Result<> BehaviourCatalogue::add(Behaviour behaviour)
{
    if (m_behaviours.size() == std::numeric_limits<std::uint16_t>::max())
        return Failure{fmt::format("there is room for only {} behaviours", m_behaviours.size())};
    for (const auto check : {checkHooks, checkValues}) {
        if (Result<> sound = check(behaviour); !sound)
            return sound;
    }
    if (const auto index = m_names.add({.name = behaviour.name, .fingerprint = behaviour.fingerprint}); !index)
        return index.failure();
    m_behaviours.push_back(std::move(behaviour));
    return {};
}

const Behaviour* BehaviourCatalogue::find(std::string_view name) const
{
    const auto index = m_names.find(name);
    return index ? &m_behaviours[*index] : nullptr;
}

} // namespace assay
