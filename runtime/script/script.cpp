#include "script/script.h"

#include "base/hasher.h"
#include "script/library.h"
#include "script/sandbox.h"

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>
#include <lua.hpp>
#include <nlohmann/json.hpp>

#include <cmath>
#include <tuple>

namespace assay {
namespace {

constexpr const char* objectTypeName = "object";
constexpr const char* compiledScriptsKey = "compiled scripts";
constexpr int instructionsPerField = 5;
constexpr int instructionsPerHostCall = 50;

struct HeldObject {
    ScriptHost* host;
    ScriptObject object;
};

void pushObject(lua_State* lua, ScriptHost& host, ScriptObject object);

void pushValue(lua_State* lua, ScriptHost& host, const ScriptValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value)) {
        lua_pushboolean(lua, static_cast<int>(*flag));
    } else if (const auto* number = std::get_if<double>(&value)) {
        lua_pushnumber(lua, *number);
    } else if (const auto* text = std::get_if<std::string_view>(&value)) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* object = std::get_if<ScriptObject>(&value)) {
        pushObject(lua, host, *object);
    } else if (const auto* list = std::get_if<std::vector<ScriptObject>>(&value)) {
        lua_newtable(lua);
        lua_Integer position = 0;
        for (const ScriptObject element : *list) {
            Sandbox::of(lua).charge(1);
            pushObject(lua, host, element);
            lua_rawseti(lua, -2, ++position);
        }
    } else {
        lua_pushnil(lua);
    }
}

HeldObject heldAt(lua_State* lua, int index)
{
    return *static_cast<const HeldObject*>(luaL_checkudata(lua, index, objectTypeName));
}

ScriptValue valueAt(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNIL: return {};
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TSTRING: return std::string_view(lua_tostring(lua, index));
    case LUA_TUSERDATA: return heldAt(lua, index).object;
    case LUA_TNUMBER:
        if (!std::isfinite(lua_tonumber(lua, index)))
            Sandbox::of(lua).fail("gave the game a number that is not finite");
        return lua_tonumber(lua, index);
    default: Sandbox::of(lua).fail(fmt::format("the game cannot take a {}", luaL_typename(lua, index)));
    }
}

int returnToScript(lua_State* lua, ScriptHost& host, const Result<ScriptValue>& result)
{
    if (!result)
        Sandbox::of(lua).fail(result.error());
    pushValue(lua, host, *result);
    return 1;
}

int getField(lua_State* lua)
{
    Sandbox::of(lua).charge(instructionsPerField);
    const HeldObject held = heldAt(lua, 1);
    return returnToScript(lua, *held.host, held.host->get(held.object, luaL_checkstring(lua, 2)));
}

int setField(lua_State* lua)
{
    Sandbox::of(lua).charge(instructionsPerField);
    const HeldObject held = heldAt(lua, 1);
    if (const Result<> result = held.host->set(held.object, luaL_checkstring(lua, 2), valueAt(lua, 3)); !result)
        Sandbox::of(lua).fail(result.error());
    return 0;
}

int callObject(lua_State* lua)
{
    Sandbox::of(lua).charge(instructionsPerHostCall);
    const HeldObject held = heldAt(lua, 1);
    boost::container::small_vector<ScriptValue, 8> arguments;
    for (int index = 2; index <= lua_gettop(lua); ++index)
        arguments.push_back(valueAt(lua, index));
    return returnToScript(lua, *held.host, held.host->call(held.object, {arguments.data(), arguments.size()}));
}

int compareObjects(lua_State* lua)
{
    lua_pushboolean(lua, static_cast<int>(heldAt(lua, 1).object == heldAt(lua, 2).object));
    return 1;
}

void pushObject(lua_State* lua, ScriptHost& host, ScriptObject object)
{
    std::construct_at(static_cast<HeldObject*>(lua_newuserdatauv(lua, sizeof(HeldObject), 0)),
                      HeldObject{&host, object});
    if (luaL_newmetatable(lua, objectTypeName) != 0) {
        constexpr std::array<luaL_Reg, 5> events{{{"__index", getField},
                                                  {"__newindex", setField},
                                                  {"__call", callObject},
                                                  {"__eq", compareObjects},
                                                  {nullptr, nullptr}}};
        luaL_setfuncs(lua, events.data(), 0);
    }
    lua_setmetatable(lua, -2);
}

nlohmann::json popAsJson(lua_State* lua, int depthLeft);

nlohmann::json tableAsJson(lua_State* lua, int depthLeft)
{
    if (depthLeft == 0)
        Sandbox::of(lua).fail("returns tables that nest too deeply");
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const int table = lua_gettop(lua);
    const bool isList = lua_rawlen(lua, table) > 0;
    nlohmann::json json = isList ? nlohmann::json::array() : nlohmann::json::object();
    lua_pushvalue(lua, table);
    replaceWithSortedKeys(lua);
    for (lua_Integer position = 1; lua_rawgeti(lua, table + 1, position) != LUA_TNIL; ++position) {
        if (lua_type(lua, -1) != (isList ? LUA_TNUMBER : LUA_TSTRING))
            Sandbox::of(lua).fail("returns a table that mixes a list with named fields");
        const std::string key = isList ? "" : lua_tostring(lua, -1);
        lua_rawget(lua, table);
        (isList ? json.emplace_back() : json[key]) = popAsJson(lua, depthLeft - 1);
    }
    lua_settop(lua, table);
    return json;
}

nlohmann::json popAsJson(lua_State* lua, int depthLeft)
{
    nlohmann::json json;
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: json = lua_toboolean(lua, -1) != 0; break;
    case LUA_TNUMBER: json = lua_tonumber(lua, -1); break;
    case LUA_TSTRING: json = lua_tostring(lua, -1); break;
    case LUA_TFUNCTION: json = Script::functionMark; break;
    case LUA_TTABLE: json = tableAsJson(lua, depthLeft); break;
    default: break;
    }
    lua_pop(lua, 1);
    return json;
}

/// Pushes this thread's compiled form of a script, or nil, above the table that caches it.
int pushCompiled(lua_State* lua, std::uint64_t fingerprint)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, compiledScriptsKey);
    return lua_rawgeti(lua, -1, static_cast<lua_Integer>(fingerprint));
}

/// Caches the value on top of the stack. Each edit of a script is a new one, so a full cache starts afresh.
void keepCompiled(lua_State* lua, std::uint64_t fingerprint)
{
    constexpr int mostCachedScripts = 1024;
    thread_local int cachedScripts = 0;
    if (++cachedScripts > mostCachedScripts) {
        cachedScripts = 1;
        lua_pushnil(lua);
        lua_setfield(lua, LUA_REGISTRYINDEX, compiledScriptsKey);
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, compiledScriptsKey);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(fingerprint));
}

void pushReturnedTable(Sandbox& sandbox, lua_State* lua, std::uint64_t fingerprint)
{
    pushCompiled(lua, fingerprint);
    sandbox.resetEnvironment();
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, -1))
        sandbox.fail("the file must end by returning a table");
}

/// Whether the value on top of the stack is a Lua function that sees nothing outside itself but the library.
bool isSelfContained(Sandbox& sandbox, lua_State* lua)
{
    const int function = lua_gettop(lua);
    if (!lua_isfunction(lua, function) || lua_iscfunction(lua, function))
        return false;
    bool isAlone = true;
    if (const char* name = lua_getupvalue(lua, function, 1)) {
        lua_pushvalue(lua, function);
        sandbox.resetEnvironment();
        lua_getupvalue(lua, function, 1);
        isAlone = std::string_view(name) == "_ENV" && lua_rawequal(lua, function + 1, -1) != 0 &&
                  !lua_getupvalue(lua, function, 2);
    }
    lua_settop(lua, function);
    return isAlone;
}

std::string withoutByteOrderMark(std::string source)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return source.starts_with(mark) ? source.substr(mark.size()) : std::move(source);
}

} // namespace

Script::Script(std::string file, std::string source)
    : m_file(std::move(file)), m_source(std::move(source)), m_fingerprint(hashOf(m_file, m_source))
{
}

std::optional<ScriptError> Script::describe(nlohmann::json& table) const
{
    if (auto error = compileOnce())
        return error;
    Sandbox& sandbox = Sandbox::forThisThread();
    return sandbox.run([&](lua_State* lua) {
        constexpr int deepestTable = 6;
        pushReturnedTable(sandbox, lua, m_fingerprint);
        table = popAsJson(lua, deepestTable);
    });
}

std::optional<ScriptError> Script::call(const char* function, ScriptHost& host,
                                        std::span<const ScriptValue> arguments) const
{
    const std::uint64_t key = hashOf(m_fingerprint, std::string_view(function));
    const bool needsFile = !isKept(function, key);
    if (auto error = needsFile ? compileOnce() : std::nullopt)
        return error;
    Sandbox& sandbox = Sandbox::forThisThread();
    return sandbox.run([&](lua_State* lua) {
        if (needsFile) {
            pushReturnedTable(sandbox, lua, m_fingerprint);
            lua_getfield(lua, -1, function);
        } else {
            pushCompiled(lua, key);
            sandbox.resetEnvironment();
        }
        luaL_checkstack(lua, static_cast<int>(arguments.size()) + LUA_MINSTACK, nullptr);
        for (const ScriptValue& argument : arguments)
            pushValue(lua, host, argument);
        lua_call(lua, static_cast<int>(arguments.size()), 0);
    });
}

/// Running the file is most of the cost of a short hook, and a self-contained function cannot tell whether it ran. So
/// at first sight this keeps such a function under `key`, and `false` for any other.
bool Script::isKept(const char* function, std::uint64_t key) const
{
    Sandbox& sandbox = Sandbox::forThisThread();
    int keptType = LUA_TNIL;
    // The call itself meets any error again, and reports it.
    std::ignore = sandbox.runApart([&](lua_State* lua) {
        keptType = pushCompiled(lua, key);
        if (keptType != LUA_TNIL || compileOnce())
            return;
        pushReturnedTable(sandbox, lua, m_fingerprint);
        sandbox.charge(0);
        lua_getfield(lua, -1, function);
        if (!isSelfContained(sandbox, lua))
            lua_pushboolean(lua, 0);
        const int type = lua_type(lua, -1);
        keepCompiled(lua, key);
        keptType = type;
    });
    return keptType == LUA_TFUNCTION;
}

/// Compiling has a run of its own, so that a call costs the same whether or not this thread has seen the script.
std::optional<ScriptError> Script::compileOnce() const
{
    Sandbox& sandbox = Sandbox::forThisThread();
    return sandbox.run([&](lua_State* lua) {
        if (pushCompiled(lua, m_fingerprint) != LUA_TNIL)
            return;
        sandbox.compile(withoutByteOrderMark(m_source));
        sandbox.charge(0); // A script over budget must fail every time, and so stay out of the cache.
        keepCompiled(lua, m_fingerprint);
    });
}

} // namespace assay
