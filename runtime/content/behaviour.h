#pragma once

#include "content/id.h"
#include "content/name_table.h"
#include "content/units.h"

#include <array>
#include <functional>
#include <set>
#include <span>

namespace assay {

struct HookCall; // What a hook is given: see combat/hook_call.h.

/// What a behaviour is attached to. Weapons and tower mods both lend theirs to shots.
enum class Holder : std::uint8_t { Shot, Enemy, Status, Pool, DamageType };

/// The moments at which a behaviour can act.
enum class Hook : std::uint8_t { Fire, Tick, Hit, Wall, Hurt, Death, Touch, Damage };
constexpr std::size_t hookCount = 8;

using HookMask = std::uint8_t;
constexpr HookMask maskOf(Hook hook)
{
    return static_cast<HookMask>(1U << static_cast<unsigned>(hook));
}

std::span<const Holder> allHolders();
std::string_view holderName(Holder holder); ///< "shot"
std::string_view hookName(Hook hook);       ///< "on_fire"
std::span<const Hook> hooksOf(Holder holder);

/// The holder that the rows of `table` give their behaviours to, if they have any.
std::optional<Holder> holderOfTable(std::string_view table);

/// One value that a row can give a behaviour: a number or a formula over `tier`, or the id of a row.
struct Parameter {
    std::string name;
    std::string description;
    /// For a number, a formula. For an id, the id; empty then means the row that the behaviour stands in.
    std::string defaultValue;
    NumberRange range;
    std::string unit;
    std::string table; ///< Where the row that it names is. Empty for a number.
};

// Declaring a parameter or a state variable gives the handle by which a hook reads it from its HookCall.
struct NumberParameter {
    std::size_t index;
};
template <typename Kind>
struct RowParameter {
    std::size_t index;
};
struct StateVariable {
    std::size_t index;
};

/// A named piece of rules that rows compose. This one declaration feeds the game, the checker, the editor and the
/// manual. Hooks are shared by every Game on every thread, so all that they remember must be in state variables.
struct Behaviour {
    /// For parameters and state variables together.
    static constexpr std::size_t mostValues = 64;

    std::string name;
    Holder holder = Holder::Shot;
    std::string description;
    std::vector<Parameter> parameters;
    std::vector<std::string> state; ///< Each entity has its own of these numbers, which start at zero.
    std::array<std::function<void(HookCall&)>, hookCount> hooks;
    std::string scriptFile;        ///< Empty for one written in C++.
    std::string scriptSource;      ///< As it was when it was loaded, for replays.
    std::uint64_t fingerprint = 0; ///< Of its code, for the content's version.

    NumberParameter number(Parameter parameter)
    {
        parameters.push_back(std::move(parameter));
        return {parameters.size() - 1};
    }

    template <typename Kind>
    RowParameter<Kind> row(Parameter parameter)
    {
        parameter.table = Kind::table;
        return {number(std::move(parameter)).index};
    }

    StateVariable remember(std::string variable)
    {
        state.push_back(std::move(variable));
        return {state.size() - 1};
    }

    void on(Hook hook, std::function<void(HookCall&)> function)
    {
        hooks[static_cast<std::size_t>(hook)] = std::move(function);
    }

    [[nodiscard]] HookMask hookMask() const;
    [[nodiscard]] std::optional<std::size_t> parameterIndex(std::string_view parameter) const;
    [[nodiscard]] std::optional<std::size_t> stateIndex(std::string_view variable) const;
};

/// The behaviours that rows can name.
class BehaviourCatalogue {
public:
    /// Refuses a repeated name, and a declaration that contradicts itself.
    Result<> add(Behaviour behaviour);

    /// In the order they were added. A position here is a behaviour's index.
    [[nodiscard]] std::span<const Behaviour> all() const { return m_behaviours; }

    [[nodiscard]] const Behaviour* find(std::string_view name) const;
    [[nodiscard]] const NameTable& names() const { return m_names; }

    /// A behaviour that could not be loaded has its own error, so the rows that name it are not faulted as well.
    void markBroken(std::string name) { m_broken.insert(std::move(name)); }
    [[nodiscard]] bool isBroken(std::string_view name) const { return m_broken.contains(name); }

private:
    NameTable m_names{"behaviour"};
    std::vector<Behaviour> m_behaviours;
    std::set<std::string, std::less<>> m_broken;
};

} // namespace assay
