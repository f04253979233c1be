#include "combat/script_behaviour.h"

#include "base/hasher.h"
#include "base/spelling.h"
#include "base/text.h"
#include "combat/arena.h"
#include "combat/script_api.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay {
namespace {

using nlohmann::json;

/// A fault in the table that a script returns. Lua keeps no lines for a table's fields, so `near` is a word to look
/// for.
struct BadDeclaration {
    std::string near;
    std::string message;
};

Diagnostic scriptProblem(const Script& script, const ScriptError& error)
{
    const std::string_view source = script.source();
    std::size_t start = 0;
    for (int line = 1; line < error.line && source.find('\n', start) != std::string_view::npos; ++line)
        start = source.find('\n', start) + 1;
    const std::string_view wholeLine = source.substr(start, source.find('\n', start) - start);
    const std::string_view code = trimmed(wholeLine);
    const std::size_t indent = code.empty() ? 0 : static_cast<std::size_t>(code.data() - wholeLine.data());
    return {.code = Code::Script,
            .where = {script.file(), error.line, static_cast<int>(indent) + 1, start + indent, code.size()},
            .message = error.message};
}

int lineOfWord(std::string_view source, std::string_view word)
{
    const std::size_t offset = source.find(word, std::min(source.rfind("return {"), source.size()));
    const std::size_t found = offset != std::string_view::npos ? offset : source.find(word);
    return found == std::string_view::npos ? 1
                                           : 1 + static_cast<int>(std::ranges::count(source.substr(0, found), '\n'));
}

void refuseUnknownKeys(const json& table, std::span<const std::string_view> known)
{
    if (!table.is_object())
        throw BadDeclaration{"return", "expected a table of named fields"};
    for (const auto& member : table.items()) {
        if (std::ranges::count(known, member.key()) == 0)
            throw BadDeclaration{member.key(),
                                 "unknown field " + quote(member.key()) + didYouMean(member.key(), known)};
    }
}

template <typename T>
T declared(const json& table, const std::string& key, T fallback)
try {
    return table.value(key, std::move(fallback));
} catch (const json::type_error&) {
    throw BadDeclaration{key, quote(key) + " has the wrong type"};
}

/// Lua cannot tell an empty list from an empty table.
json declaredList(const json& table, const std::string& key)
{
    json list = table.value(key, json::array());
    if (!list.is_array() && list != json::object())
        throw BadDeclaration{key, quote(key) + " must be a list"};
    return list;
}

std::string freeName(const json& name)
{
    if (!name.is_string())
        throw BadDeclaration{"return", "each parameter and state variable needs a name"};
    if (std::ranges::count(reservedSelfFields(), name.get<std::string>()) != 0)
        throw BadDeclaration{name.dump(), fmt::format("self.{} has a meaning already", name.get<std::string>())};
    return name;
}

Parameter readParameter(const json& table)
{
    constexpr std::array<std::string_view, 8> keys{"name", "description", "default", "min",
                                                   "max",  "whole",       "unit",    "table"};
    refuseUnknownKeys(table, keys);
    Parameter parameter{.name = freeName(table.value("name", json())),
                        .description = declared<std::string>(table, "description", ""),
                        .range = {declared(table, "min", -NumberRange::largest),
                                  declared(table, "max", NumberRange::largest), declared(table, "whole", false)},
                        .unit = declared<std::string>(table, "unit", ""),
                        .table = declared<std::string>(table, "table", "")};
    parameter.defaultValue = table.value("default", json()).is_number()
                                 ? fmt::format("{}", table["default"].get<double>())
                                 : declared<std::string>(table, "default", parameter.table.empty() ? "0" : "");
    return parameter;
}

Holder readHolder(const json& table)
{
    const auto name = declared<std::string>(table, "holder", "");
    std::vector<std::string> names;
    for (const Holder holder : allHolders()) {
        if (holderName(holder) == name)
            return holder;
        names.push_back(quote(holderName(holder)));
    }
    throw BadDeclaration{"holder", "\"holder\" must be " + joinWords(names, "or")};
}

std::function<void(HookCall&)> hookInto(const std::shared_ptr<const Script>& script, Hook hook)
{
    return [script, hook](HookCall& call) {
        if (call.arena.isSwitchedOff(call.behaviour))
            return;
        if (const auto error = callScriptHook(*script, hook, call))
            call.arena.switchOff(call.behaviour, scriptProblem(*script, *error));
    };
}

Behaviour readDeclaration(const json& table, const std::shared_ptr<const Script>& script)
{
    std::vector<std::string_view> keys{"holder", "description", "parameters", "state"};
    for (std::size_t hook = 0; hook < hookCount; ++hook)
        keys.push_back(hookName(static_cast<Hook>(hook)));
    refuseUnknownKeys(table, keys);

    Behaviour behaviour{.holder = readHolder(table),
                        .description = declared<std::string>(table, "description", ""),
                        .scriptFile = script->file(),
                        .scriptSource = script->source(),
                        // Without its path, which differs once a mod is worked in.
                        .fingerprint = hashOf(script->source())};
    for (const json& parameter : declaredList(table, "parameters"))
        behaviour.parameters.push_back(readParameter(parameter));
    for (const json& variable : declaredList(table, "state"))
        behaviour.remember(freeName(variable));
    for (std::size_t index = 0; index < hookCount; ++index) {
        const auto hook = static_cast<Hook>(index);
        const std::string name(hookName(hook));
        if (!table.contains(name))
            continue;
        if (table[name] != json(Script::functionMark))
            throw BadDeclaration{name, quote(name) + " must be a function"};
        behaviour.on(hook, hookInto(script, hook));
    }
    return behaviour;
}

} // namespace

std::optional<Diagnostic> addScriptBehaviour(BehaviourCatalogue& catalogue, const std::string& name, Script script)
{
    const auto shared = std::make_shared<const Script>(std::move(script));
    json table;
    if (const auto error = shared->describe(table))
        return scriptProblem(*shared, *error);
    try {
        Behaviour behaviour = readDeclaration(table, shared);
        behaviour.name = name;
        if (const Result<> added = catalogue.add(std::move(behaviour)); !added)
            throw BadDeclaration{"holder", added.error()};
    } catch (const BadDeclaration& fault) {
        return scriptProblem(*shared, {lineOfWord(shared->source(), fault.near), fault.message});
    }
    return std::nullopt;
}

} // namespace assay
