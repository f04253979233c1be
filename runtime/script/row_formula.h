#pragma once

#include "base/result.h"
#include "check/schema_view.h"
#include "json/document.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace assay {

class FormulaRows;

/// What a name stands for in a formula: a JSON value, or a table whose rows can be looked up by id. With neither it is
/// nil.
struct FormulaValue {
    JsonValue json;
    SchemaView schema; ///< Supplies the defaults inside a container.
    DocumentPtr owner; ///< Of a value that stands in no file.
    const FormulaRows* rows = nullptr;

    static FormulaValue fromText(std::string text);
};

class FormulaRows {
public:
    virtual ~FormulaRows() = default;

    [[nodiscard]] virtual std::optional<std::size_t> find(std::string_view id) const = 0;
    [[nodiscard]] virtual Result<FormulaValue> field(std::size_t row, const std::string& name) const = 0;
};

/// A Lua expression over named JSON values, such as `value * 1.1` or `tier >= 3`, compiled once and worked out for many
/// rows. It stays on the thread that compiled it.
class RowFormula {
public:
    /// `names` are those that the formula may use beside the library's.
    static Result<RowFormula> compile(std::string_view formula, std::span<const std::string> names);

    /// The names that it does use, in the order in which `evaluate` takes their values.
    [[nodiscard]] const std::vector<std::string>& usedNames() const { return m_usedNames; }

    /// The JSON text of the result: a number of at most twelve digits, a string, a boolean or null. No value is nil.
    [[nodiscard]] Result<std::string> evaluate(std::span<const FormulaValue> values) const;

private:
    std::vector<std::string> m_usedNames;
    std::shared_ptr<const int> m_function; ///< Its reference in the Lua registry.
};

} // namespace assay
