#include "script/row_formula.h"

#include "script/formula.h"
#include "script/sandbox.h"

#include <fmt/format.h>
#include <lua.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace assay {
namespace {

std::vector<std::string> wordsIn(std::string_view text)
{
    std::vector<std::string> words(1);
    for (const char letter : text) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_')
            words.back() += letter;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

bool canNameAVariable(const std::string& word)
{
    constexpr std::array keywords{"and", "else", "end", "false", "function", "if",
                                  "in",  "nil",  "not", "or",    "then",     "true"};
    return !word.empty() && std::isdigit(static_cast<unsigned char>(word.front())) == 0 &&
           std::ranges::count(keywords, word) == 0;
}

void pushJson(lua_State* lua, JsonValue value)
{
    luaL_checkstack(lua, 3, nullptr);
    std::string scratch;
    if (lua_Integer whole = 0; value.is(JsonKind::Integer) &&
                               std::from_chars(value.source().begin(), value.source().end(), whole).ec == std::errc()) {
        lua_pushinteger(lua, whole);
    } else if (value.isNumber()) {
        lua_pushnumber(lua, value.number());
    } else if (value.isString()) {
        const std::string_view text = value.string(scratch);
        lua_pushlstring(lua, text.data(), text.size());
    } else if (value.is(JsonKind::Boolean)) {
        lua_pushboolean(lua, static_cast<int>(value.isTrue()));
    } else if (value.isContainer()) {
        lua_newtable(lua);
        for (lua_Integer position = 1; const JsonValue child : value.children()) {
            pushJson(lua, child);
            value.isArray() ? lua_seti(lua, -2, position++) : lua_setfield(lua, -2, child.key().c_str());
        }
    } else {
        lua_pushnil(lua);
    }
}

std::string resultAsJson(Sandbox& sandbox, lua_State* lua)
{
    if (lua_gettop(lua) != 1)
        sandbox.fail("it must give one value; a decimal is written with a point, not a comma");
    if (lua_isinteger(lua, 1) != 0)
        return std::to_string(lua_tointeger(lua, 1));
    switch (lua_type(lua, 1)) {
    case LUA_TNIL: return "null";
    case LUA_TBOOLEAN: return lua_toboolean(lua, 1) != 0 ? "true" : "false";
    case LUA_TSTRING: return jsonString({lua_tostring(lua, 1), lua_rawlen(lua, 1)});
    case LUA_TNUMBER:
        if (!std::isfinite(lua_tonumber(lua, 1)))
            sandbox.fail("the result is not a finite number");
        // Adding zero turns -0 into 0.
        return fmt::format("{}", roundedForPortability(lua_tonumber(lua, 1)) + 0.0);
    default: sandbox.fail(fmt::format("it gives a {}", luaL_typename(lua, 1)));
    }
}

} // namespace

Result<RowFormula> RowFormula::compile(std::string_view formula, std::span<const std::string> names)
{
    RowFormula compiled;
    for (const std::string& word : wordsIn(formula)) {
        if (canNameAVariable(word) && std::ranges::count(names, word) > 0 &&
            std::ranges::count(compiled.m_usedNames, word) == 0)
            compiled.m_usedNames.push_back(word);
    }
    const std::string locals =
        compiled.m_usedNames.empty() ? "" : fmt::format("local {} = ... ", fmt::join(compiled.m_usedNames, ", "));
    const std::string source = fmt::format("{}return {}", locals, formula);
    int function = LUA_NOREF;
    Sandbox& sandbox = Sandbox::forThisThread();
    if (const auto error = sandbox.run([&](lua_State* lua) {
            sandbox.compile(source);
            function = luaL_ref(lua, LUA_REGISTRYINDEX);
        }))
        return Failure{"the formula cannot be read: " + error->message};

    compiled.m_function.reset(new int(function), [&sandbox](const int* reference) {
        sandbox.run([&](lua_State* lua) { luaL_unref(lua, LUA_REGISTRYINDEX, *reference); });
        delete reference;
    });
    return compiled;
}

Result<std::string> RowFormula::evaluate(std::span<const JsonValue> values) const
{
    std::string json;
    Sandbox& sandbox = Sandbox::forThisThread();
    const auto error = sandbox.run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *m_function);
        sandbox.resetEnvironment();
        for (const JsonValue value : values)
            pushJson(lua, value);
        lua_call(lua, static_cast<int>(values.size()), LUA_MULTRET);
        json = resultAsJson(sandbox, lua);
    });
    return error ? Result<std::string>(Failure{error->message}) : json;
}

} // namespace assay
