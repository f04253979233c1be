#pragma once

#include "script/script_error.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

struct lua_Debug;
struct lua_State;

namespace assay {

/// The Lua state of one thread, in which every formula and script runs. Code in it sees only a read-only library, so
/// nothing is carried from one run to the next, and each run has a budget of instructions and of memory.
/// For use inside runtime/script only.
class Sandbox {
public:
    static constexpr std::int64_t instructionBudget = 100'000;
    /// Counts the bytes that a run asks for, freed or not, so that the collector's timing decides nothing.
    static constexpr std::size_t memoryBudgetBytes = std::size_t{1} << 20U;
    /// The stack stays grown from run to run, so deep recursion would break the memory budget only the first time.
    static constexpr int deepestCall = 200;
    /// Comparing two strings is one instruction however long they are.
    static constexpr std::size_t longestStringBytes = 2000;

    static Sandbox& forThisThread();
    static Sandbox& of(lua_State* lua);

    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// Calls `body(lua_State*)` with a fresh budget and an empty stack, and catches any Lua error. Runs may nest, and
    /// the outer one then pays for both.
    template <typename Body>
    std::optional<ScriptError> run(const Body& body)
    {
        return runErased([](lua_State* lua, const void* erased) { (*static_cast<const Body*>(erased))(lua); }, &body);
    }

    /// Like `run`, but an outer run does not pay. It is for work that only the first call on a thread does.
    template <typename Body>
    std::optional<ScriptError> runApart(const Body& body)
    {
        Run* const outer = std::exchange(m_run, nullptr);
        std::optional<ScriptError> error = run(body);
        m_run = outer;
        return error;
    }

    // For use within a run:

    /// Pushes `source` compiled as a function. Precompiled code is refused.
    void compile(std::string_view source);

    /// Points the globals of the compiled function on top of the stack at the library. Needed before every call, since
    /// the code may have assigned to _ENV. That must be its first upvalue, if it has any.
    void resetEnvironment();

    /// Pays for work done in C++.
    void charge(std::int64_t instructions);

    [[noreturn]] void fail(std::string_view message);

private:
    using ErasedBody = void (*)(lua_State*, const void*);

    struct Run {
        ErasedBody call = nullptr;
        const void* body = nullptr;
        std::int64_t instructions = 0;
        std::size_t bytes = 0;
        bool madeLongString = false;
        int errorLine = 0;
    };

    Sandbox();

    std::optional<ScriptError> runErased(ErasedBody call, const void* body);
    void enforceBudget();
    bool admit(std::size_t byteCount, bool isString);

    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void countInstructions(lua_State* lua, lua_Debug* event);
    static int enterRun(lua_State* lua);
    static int noteErrorLine(lua_State* lua);

    Run* m_run = nullptr;
    lua_State* m_lua = nullptr;
    int m_library = 0;
};

} // namespace assay
