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

void pushJson(lua_State* lua, JsonValue value, const SchemaView& schema)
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
            const std::string step = value.isArray() ? std::to_string(position - 1) : child.key();
            pushJson(lua, child, child.isContainer() ? schema.child(step) : SchemaView());
            value.isArray() ? lua_seti(lua, -2, position++) : lua_setfield(lua, -2, step.c_str());
        }
        for (const std::string& name : value.isObject() ? schema.fieldNames() : std::vector<std::string>()) {
            if (!value.member(name)) {
                pushJson(lua, schema.child(name).annotation("default"), {});
                lua_setfield(lua, -2, name.c_str());
            }
        }
    } else {
        lua_pushnil(lua);
    }
}

constexpr int instructionsPerLookup = 20;

const FormulaRows& rowsOfClosure(lua_State* lua)
{
    Sandbox::of(lua).charge(instructionsPerLookup);
    return *static_cast<const FormulaRows*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Pushes an empty table that answers every key through `index`, which gets the rows and one row as its upvalues.
void pushLookup(lua_State* lua, lua_CFunction index, const FormulaRows& rows, std::size_t row)
{
    luaL_checkstack(lua, 5, nullptr);
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushlightuserdata(lua, const_cast<FormulaRows*>(&rows));
    lua_pushinteger(lua, static_cast<lua_Integer>(row));
    lua_pushcclosure(lua, index, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

int lookUpField(lua_State* lua)
{
    const auto row = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(2)));
    const auto value = rowsOfClosure(lua).field(row, luaL_checkstring(lua, 2));
    if (!value)
        Sandbox::of(lua).fail(value.error());
    pushJson(lua, value->json, value->schema);
    return 1;
}

int lookUpRow(lua_State* lua)
{
    const FormulaRows& rows = rowsOfClosure(lua);
    const auto row = lua_isstring(lua, 2) != 0 ? rows.find(lua_tostring(lua, 2)) : std::nullopt;
    if (row)
        pushLookup(lua, lookUpField, rows, *row);
    return row ? 1 : 0;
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

FormulaValue FormulaValue::fromText(std::string text)
{
    const DocumentPtr document = Document::read(std::move(text));
    return {.json = document->root(), .owner = document};
}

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

Result<std::string> RowFormula::evaluate(std::span<const FormulaValue> values) const
{
    std::string json;
    Sandbox& sandbox = Sandbox::forThisThread();
    const auto error = sandbox.run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *m_function);
        sandbox.resetEnvironment();
        for (const FormulaValue& value : values)
            value.rows ? pushLookup(lua, lookUpRow, *value.rows, 0) : pushJson(lua, value.json, value.schema);
        lua_call(lua, static_cast<int>(values.size()), LUA_MULTRET);
        json = resultAsJson(sandbox, lua);
    });
    return error ? Result<std::string>(Failure{error->message}) : json;
}

} // namespace assay
