#pragma once

#include "base/result.h"
#include "json/value.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// A Lua expression over named JSON values, such as `value * 1.1` or `tier >= 3`, compiled once and worked out for many
/// rows. It stays on the thread that compiled it.
class RowFormula {
public:
    /// `names` are those that the formula may use beside the library's.
    static Result<RowFormula> compile(std::string_view formula, std::span<const std::string> names);

    /// The names that it does use, in the order in which `evaluate` takes their values.
    [[nodiscard]] const std::vector<std::string>& usedNames() const { return m_usedNames; }

    /// The JSON text of the result: a number of at most twelve digits, a string, a boolean or null. No value is nil.
    [[nodiscard]] Result<std::string> evaluate(std::span<const JsonValue> values) const;

private:
    std::vector<std::string> m_usedNames;
    std::shared_ptr<const int> m_function; ///< Its reference in the Lua registry.
};

} // namespace assay
