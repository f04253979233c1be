#include "script/sandbox.h"

#include "script/library.h"

#include <fmt/format.h>
#include <lua.hpp>

#include <charconv>
#include <clocale>
#include <cstdlib>
#include <utility>

namespace assay {
namespace {

constexpr int instructionsPerCheck = 100;
constexpr const char* userChunkName = "=user";
constexpr std::string_view userErrorPrefix = "user:";

/// Lua formats numbers and orders strings by the C locale, which the program that links us may have set to anything.
class NeutralLocale {
public:
    NeutralLocale() : m_previous(uselocale(neutral())) {}
    NeutralLocale(const NeutralLocale&) = delete;
    NeutralLocale& operator=(const NeutralLocale&) = delete;
    ~NeutralLocale() { uselocale(m_previous); }

private:
    static locale_t neutral()
    {
        static locale_t locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t m_previous;
};

/// Lua writes "user:12: message" for the errors it can place.
ScriptError parseError(std::string_view text, int knownLine)
{
    if (text.starts_with(userErrorPrefix)) {
        int line = 0;
        const char* end = text.data() + text.size();
        const std::string_view rest(std::from_chars(text.data() + userErrorPrefix.size(), end, line).ptr, end);
        if (rest.starts_with(": "))
            return {knownLine > 0 ? knownLine : line, std::string(rest.substr(2))};
    }
    return {std::max(knownLine, 1), std::string(text)};
}

} // namespace

Sandbox& Sandbox::forThisThread()
{
    thread_local Sandbox sandbox;
    return sandbox;
}

Sandbox& Sandbox::of(lua_State* lua)
{
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

Sandbox::Sandbox() : m_lua(lua_newstate(allocate, this))
{
    if (!m_lua)
        throw std::bad_alloc();
    const NeutralLocale locale;
    pushLibrary(m_lua);
    m_library = luaL_ref(m_lua, LUA_REGISTRYINDEX);
}

Sandbox::~Sandbox()
{
    lua_close(m_lua);
}

void Sandbox::compile(std::string_view source)
{
    if (luaL_loadbufferx(m_lua, source.data(), source.size(), userChunkName, "t") != LUA_OK)
        lua_error(m_lua);
}

void Sandbox::resetEnvironment()
{
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_library);
    if (!lua_setupvalue(m_lua, -2, 1))
        lua_pop(m_lua, 1);
}

void Sandbox::charge(std::int64_t instructions)
{
    m_run->instructions += instructions;
    enforceBudget();
}

void Sandbox::fail(std::string_view message)
{
    lua_pushlstring(m_lua, message.data(), message.size());
    lua_error(m_lua);
    std::abort(); // lua_error throws.
}

std::optional<ScriptError> Sandbox::runErased(ErasedBody call, const void* body)
{
    const NeutralLocale locale;
    Run current{.call = call, .body = body};
    Run* const outer = std::exchange(m_run, &current);
    const int top = lua_gettop(m_lua);

    lua_sethook(m_lua, countInstructions, LUA_MASKCOUNT, instructionsPerCheck);
    lua_pushcfunction(m_lua, noteErrorLine);
    lua_pushcfunction(m_lua, enterRun);
    const int status = lua_pcall(m_lua, 0, 0, top + 1);

    std::optional<ScriptError> error;
    if (status == LUA_ERRMEM)
        error = ScriptError{1, fmt::format("asked for far more than {} memory", budgetWords)};
    else if (status != LUA_OK && lua_type(m_lua, -1) == LUA_TSTRING)
        error = parseError(lua_tostring(m_lua, -1), current.errorLine);
    else if (status != LUA_OK)
        error = ScriptError{std::max(current.errorLine, 1), "stopped with an error that is not text"};

    lua_settop(m_lua, top);
    m_run = outer;
    if (outer && !error)
        outer->instructions += current.instructions;
    lua_sethook(m_lua, countInstructions, LUA_MASKCOUNT, instructionsPerCheck);
    return error;
}

void Sandbox::enforceBudget()
{
    if (m_run->instructions > instructionBudget)
        fail(fmt::format("ran past {} {} instructions; is there an endless loop?", budgetWords, instructionBudget));
    if (m_run->bytes > memoryBudgetBytes)
        fail(fmt::format("used more than {} {} KiB of memory", budgetWords, memoryBudgetBytes / 1024));
    if (m_run->madeLongString)
        fail(
            fmt::format("made a string longer than {} memory allows, about {} bytes", budgetWords, longestStringBytes));
}

/// A refused allocation raises an error that has no line. So the one that breaks the budget is granted, within
/// reason, and the run is stopped at its next instruction.
bool Sandbox::admit(std::size_t byteCount, bool isString)
{
    // Lua shares short strings, so whether one is allocated depends on what earlier runs left. The budget of
    // instructions bounds them instead. This is the size of one of 40 characters, the longest that is shared.
    constexpr std::size_t sharedStringBytes = 65;
    if (!m_run || (isString && byteCount <= sharedStringBytes))
        return true;
    if (byteCount > 8 * memoryBudgetBytes || m_run->bytes > 8 * memoryBudgetBytes)
        return false;
    m_run->bytes += byteCount;
    m_run->madeLongString = m_run->madeLongString || (isString && byteCount > longestStringBytes);
    if (m_run->bytes > memoryBudgetBytes || m_run->madeLongString)
        lua_sethook(m_lua, countInstructions, LUA_MASKCOUNT, 1);
    return true;
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize)
{
    if (newSize == 0) {
        std::free(block);
        return nullptr;
    }
    // For a new block, Lua passes the type of object in place of the old size.
    const std::size_t held = block ? oldSize : 0;
    if (newSize > held && !static_cast<Sandbox*>(sandbox)->admit(newSize - held, !block && oldSize == LUA_TSTRING))
        return nullptr;
    return std::realloc(block, newSize);
}

void Sandbox::countInstructions(lua_State* lua, lua_Debug* /*event*/)
{
    if (lua_Debug frame{}; lua_getstack(lua, deepestCall, &frame) != 0)
        of(lua).fail(fmt::format("ran past {} {} nested calls; is there endless recursion?", budgetWords, deepestCall));
    of(lua).charge(instructionsPerCheck);
}

int Sandbox::enterRun(lua_State* lua)
{
    Sandbox& sandbox = of(lua);
    sandbox.m_run->call(lua, sandbox.m_run->body);
    sandbox.enforceBudget();
    return 0;
}

int Sandbox::noteErrorLine(lua_State* lua)
{
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Slf", &frame);
        const bool isStartOfRun = lua_tocfunction(lua, -1) == enterRun;
        lua_pop(lua, 1);
        if (isStartOfRun)
            break;
        if (std::string_view(frame.source) == userChunkName) {
            of(lua).m_run->errorLine = frame.currentline;
            break;
        }
    }
    return 1;
}

} // namespace assay
