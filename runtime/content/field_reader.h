#pragma once

#include "base/diagnostic.h"
#include "content/name_table.h"
#include "content/runaways.h"
#include "content/units.h"
#include "data/data_registry.h"
#include "script/formula.h"

#include <set>

namespace assay {

/// A number for each value of a formula's variable.
class Series {
public:
    explicit Series(double constant) : m_values{constant} {}
    Series(std::vector<double> values, int first) : m_values(std::move(values)), m_first(first) {}

    [[nodiscard]] double operator[](int argument) const
    {
        return m_values[static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(argument - m_first, 0, std::ssize(m_values) - 1))];
    }

private:
    std::vector<double> m_values;
    int m_first = 0;
};

/// Turns fields into the game's values. Whatever is wrong with one is reported, and a harmless value stands in for
/// it so that reading can go on. A field that the schema or the references have already faulted is not faulted again.
class FieldReader {
public:
    FieldReader(const DataRegistry& data, Diagnostics& problems);

    void report(Code code, const DataValue& at, std::string message, Severity severity = Severity::Error);

    double number(const DataValue& field, const NumberRange& range);
    int whole(const DataValue& field, int low, int high);

    /// A number or a formula, else `fallbackFormula`. Only one argument in `stride` counts, and holds until the next.
    Series series(const DataValue& field, const FormulaDomain& domain, const NumberRange& range,
                  std::string_view fallbackFormula = {}, int stride = 1);

    Color color(const DataValue& field);

    /// The position of the field's text among `names`.
    std::size_t choice(const DataValue& field, std::span<const std::string_view> names);

    /// The index of `name`, which is written at `at` or is the default there.
    std::optional<std::uint32_t> resolve(const NameTable& names, std::string_view name, const DataValue& at);

private:
    double fitted(double value, const NumberRange& range, const DataValue& field, std::string_view whence);

    const DataRegistry& m_data;
    Diagnostics& m_problems;
    std::set<std::string, std::less<>> m_faulted;
    Runaways m_runaways;
    bool m_mayLackRows = false;
};

} // namespace assay
