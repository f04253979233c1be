#pragma once

#include "base/result.h"
#include "script/script_error.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace assay {

/// Something of the host's that a script can hold. What the two numbers mean is up to the host.
struct ScriptObject {
    std::uint32_t kind = 0;
    std::uint32_t index = 0;

    bool operator==(const ScriptObject&) const = default;
};

/// Numbers from a script are always finite. Text from a script lasts until the host's function returns.
using ScriptValue =
    std::variant<std::monostate, bool, double, std::string_view, ScriptObject, std::vector<ScriptObject>>;

/// Answers what a script does with the host's objects. A failure stops the script at that line.
class ScriptHost {
public:
    virtual ~ScriptHost() = default;

    virtual Result<ScriptValue> get(ScriptObject object, std::string_view field) = 0;
    virtual Result<> set(ScriptObject object, std::string_view field, const ScriptValue& value) = 0;
    virtual Result<ScriptValue> call(ScriptObject function, std::span<const ScriptValue> arguments) = 0;
};

/// A Lua file that returns a table of plain values and functions. It is immutable and safe to call from any thread.
/// No variable of its own lasts from one call to the next: the whole file runs again for every call of a function that
/// uses any.
class Script {
public:
    Script(std::string file, std::string source);

    [[nodiscard]] const std::string& file() const { return m_file; }
    [[nodiscard]] const std::string& source() const { return m_source; }

    /// What stands for a function in `describe`'s result.
    static constexpr std::string_view functionMark = "<function>";

    /// Fills `table` with what the file returns.
    [[nodiscard]] std::optional<ScriptError> describe(nlohmann::json& table) const;

    /// Calls the returned table's member `function`.
    [[nodiscard]] std::optional<ScriptError> call(const char* function, ScriptHost& host,
                                                  std::span<const ScriptValue> arguments) const;

private:
    [[nodiscard]] std::optional<ScriptError> compileOnce() const;
    [[nodiscard]] bool isKept(const char* function, std::uint64_t key) const;

    std::string m_file;
    std::string m_source;
    std::uint64_t m_fingerprint;
};

} // namespace assay
