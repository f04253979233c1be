#include "script/formula.h"

#include "base/spelling.h"
#include "base/text.h"
#include "script/sandbox.h"

#include <fmt/format.h>
#include <lua.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace assay {
namespace {

/// Calls the compiled formula at the bottom of the stack.
double evaluateAt(Sandbox& sandbox, lua_State* lua, int argument)
{
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    sandbox.resetEnvironment();
    lua_pushnumber(lua, argument);
    lua_call(lua, 1, LUA_MULTRET);
    if (lua_gettop(lua) > 2)
        sandbox.fail("gives several values; a decimal is written with a point, not a comma");
    if (lua_gettop(lua) < 2)
        sandbox.fail("gives no value");
    if (lua_type(lua, 2) != LUA_TNUMBER)
        sandbox.fail(fmt::format("gives {}, not a number", luaL_typename(lua, 2)));
    const double value = roundedForPortability(lua_tonumber(lua, 2));
    if (!std::isfinite(value))
        sandbox.fail("is not a finite number");
    return value;
}

} // namespace

Result<std::vector<double>> evaluateFormula(std::string_view formula, const FormulaDomain& domain)
{
    const std::string source = fmt::format("local {} = ... return {}", domain.variable, formula);
    std::vector<double> values;
    bool compiled = false;
    Sandbox& sandbox = Sandbox::forThisThread();
    const auto error = sandbox.run([&](lua_State* lua) {
        sandbox.compile(source);
        compiled = true;
        for (int argument = domain.first; argument <= domain.last; ++argument)
            values.push_back(evaluateAt(sandbox, lua, argument));
    });
    if (!error)
        return values;
    if (!compiled)
        return Failure{fmt::format("formula {} cannot be read: {}", quote(formula), error->message)};
    const bool isUnknownName = isAboutUnknownName(error->message) && !hasSuggestion(error->message);
    return Failure{fmt::format("formula {} at {} {}: {}{}", quote(formula), domain.variable,
                               domain.first + std::ssize(values), error->message,
                               isUnknownName ? fmt::format("; the variable here is {}", quote(domain.variable)) : "")};
}

double roundedForPortability(double value)
{
    constexpr int digitsAfterFirst = 11;
    constexpr double firstRoundedInteger = 1e12;
    if (!std::isfinite(value) || (std::abs(value) < firstRoundedInteger && value == std::floor(value)))
        return value;
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific, digitsAfterFirst)
            .ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

} // namespace assay
