#include "script/library.h"

#include "base/spelling.h"
#include "base/text.h"
#include "script/formula.h"
#include "script/sandbox.h"

#include <fmt/format.h>
#include <lua.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

namespace assay {
namespace {

/// Chooses what code may use. Left out on purpose: pcall, which would catch the budget's error; metatables, whose
/// finalisers run outside any budget; the string library, whose patterns can run for hours in one instruction; and
/// whatever shows an address. The table functions are written in Lua so that their loops are counted.
constexpr std::string_view librarySource = R"lua(
local native, readOnly, sortedKeys = ...
local error, select, type = error, select, type

local maths = {pi = math.pi, huge = math.huge}
for _, name in ipairs{"abs", "max", "min", "sqrt"} do maths[name] = math[name] end
for name, call in pairs(native) do maths[name] = call end
function maths.clamp(value, low, high) return maths.min(maths.max(value, low), high) end

local lists = {}
function lists.insert(list, ...)
  local at, value = ...
  if select("#", ...) == 1 then at, value = #list + 1, at end
  for index = #list, at, -1 do list[index + 1] = list[index] end
  list[at] = value
end
function lists.remove(list, at)
  local last = #list
  at = at or last
  local value = list[at]
  for index = at, last do list[index] = list[index + 1] end
  return value
end
function lists.sort(list, before)
  before = before or function(left, right) return left < right end
  for unsorted = 2, #list do
    local value, at = list[unsorted], unsorted
    while at > 1 and before(value, list[at - 1]) do list[at], at = list[at - 1], at - 1 end
    list[at] = value
  end
end

local library = {assert = assert, error = error, ipairs = ipairs, select = select, type = type}
function library.pairs(collection)
  local keys, position = sortedKeys(collection), 0
  return function()
    repeat position = position + 1 until keys[position] == nil or collection[keys[position]] ~= nil
    local key = keys[position]
    if key ~= nil then return key, collection[key] end
  end
end
function library.sum(collection, each)
  local total = 0
  for key, value in library.pairs(collection or {}) do total = total + (each and each(value, key) or value) end
  return total
end
function library.weighted(amounts, rows, field)
  return library.sum(amounts, function(amount, id) return amount * rows[id][field] end)
end
for name, value in pairs(maths) do library[name] = value end
library.math, library.table = readOnly(maths), readOnly(lists)
return readOnly(library)
)lua";

/// Lua drops surplus arguments, which would let round(x, 2) pass for rounding to two places.
double onlyNumber(lua_State* lua)
{
    luaL_argcheck(lua, lua_gettop(lua) <= 1, 2, "it takes only one number");
    return luaL_checknumber(lua, 1);
}

/// Platforms disagree on the last bit of the functions that end in this.
int returnRounded(lua_State* lua, double result)
{
    lua_pushnumber(lua, roundedForPortability(result));
    return 1;
}

template <double (*Function)(double)>
int roundedFunction(lua_State* lua)
{
    return returnRounded(lua, Function(onlyNumber(lua)));
}

int arcTangent(lua_State* lua)
{
    return returnRounded(lua, std::atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

int logarithm(lua_State* lua)
{
    const double natural = std::log(luaL_checknumber(lua, 1));
    return returnRounded(lua, lua_isnoneornil(lua, 2) ? natural : natural / std::log(luaL_checknumber(lua, 2)));
}

int roundHalfAway(lua_State* lua)
{
    lua_pushnumber(lua, std::round(roundedForPortability(onlyNumber(lua))));
    return 1;
}

/// A number a few bits short of a whole one counts as that, or floor(100 * 1.15) would be 114, and the last bit of pow
/// could move a result by one. As in Lua, the result is an integer if it fits.
template <double (*Function)(double)>
int wholeFunction(lua_State* lua)
{
    constexpr double fewBits = 1e-15;
    const double value = onlyNumber(lua);
    if (lua_isinteger(lua, 1) != 0)
        return 1;
    const double nearest = std::round(value);
    lua_pushnumber(lua, std::abs(value - nearest) <= fewBits * std::abs(nearest) ? nearest : Function(value));
    int fits = 0;
    if (const lua_Integer integer = lua_tointegerx(lua, -1, &fits); fits != 0)
        lua_pushinteger(lua, integer);
    return 1;
}

std::string_view nameAt(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : luaL_typename(lua, index);
}

int refuseUnknownName(lua_State* lua)
{
    std::vector<std::string_view> known;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1))
        known.push_back(nameAt(lua, -2));
    const std::string_view name = nameAt(lua, 2);
    Sandbox::of(lua).fail(fmt::format("{}{}{}", unknownNameWords, quote(name), didYouMean(name, known)));
}

int refuseAssignment(lua_State* lua)
{
    Sandbox::of(lua).fail(fmt::format("cannot set {}: nothing global outlives a call, so use a local or declared state",
                                      quote(nameAt(lua, 2))));
}

int makeReadOnly(lua_State* lua)
{
    lua_newtable(lua);
    lua_pushcfunction(lua, refuseUnknownName);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, 1);

    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuseAssignment);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    return 1;
}

int listSortedKeys(lua_State* lua)
{
    lua_settop(lua, 1);
    if (!lua_istable(lua, 1))
        Sandbox::of(lua).fail(fmt::format("pairs needs a table, not a {}", luaL_typename(lua, 1)));
    replaceWithSortedKeys(lua);
    return 1;
}

struct TableKey {
    int type = LUA_TNIL;
    double number = 0;
    lua_Integer integer = 0; ///< Tells apart the large integers that share a double.
    std::string_view text;
    lua_Integer position = 0;

    [[nodiscard]] auto order() const { return std::tie(type, number, integer, text); }
};

TableKey readKey(lua_State* lua, int index)
{
    TableKey key{.type = lua_type(lua, index)};
    if (key.type == LUA_TSTRING) {
        key.text = {lua_tostring(lua, index), lua_rawlen(lua, index)};
    } else if (key.type == LUA_TNUMBER) {
        key.number = lua_tonumber(lua, index);
        key.integer = lua_tointeger(lua, index);
    } else if (key.type == LUA_TBOOLEAN) {
        key.integer = lua_toboolean(lua, index);
    } else {
        Sandbox::of(lua).fail("only keys that are numbers, strings or booleans have a fixed order");
    }
    return key;
}

} // namespace

void replaceWithSortedKeys(lua_State* lua)
{
    constexpr int instructionsPerKey = 10;
    const int table = lua_gettop(lua);
    const int unsorted = table + 1;
    lua_newtable(lua);
    std::vector<TableKey> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(instructionsPerKey);
        keys.push_back(readKey(lua, -2));
        keys.back().position = std::ssize(keys);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, unsorted, keys.back().position);
    }
    std::ranges::sort(keys, {}, &TableKey::order);

    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    lua_Integer position = 0;
    for (const TableKey& key : keys) {
        lua_rawgeti(lua, unsorted, key.position);
        lua_rawseti(lua, -2, ++position);
    }
    lua_replace(lua, table);
    lua_settop(lua, table);
}

void pushLibrary(lua_State* lua)
{
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    lua_pop(lua, 2);

    constexpr std::array<luaL_Reg, 9> native{{{"round", roundHalfAway},
                                              {"floor", wholeFunction<std::floor>},
                                              {"ceil", wholeFunction<std::ceil>},
                                              {"sin", roundedFunction<std::sin>},
                                              {"cos", roundedFunction<std::cos>},
                                              {"atan", arcTangent},
                                              {"exp", roundedFunction<std::exp>},
                                              {"log", logarithm},
                                              {nullptr, nullptr}}};
    luaL_loadbufferx(lua, librarySource.data(), librarySource.size(), "=library", "t");
    lua_newtable(lua);
    luaL_setfuncs(lua, native.data(), 0);
    lua_pushcfunction(lua, makeReadOnly);
    lua_pushcfunction(lua, listSortedKeys);
    lua_call(lua, 3, 1);
}

} // namespace assay
