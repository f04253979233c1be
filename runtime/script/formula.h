#pragma once

#include "base/result.h"

#include <string_view>
#include <vector>

namespace assay {

/// The one variable of a formula, and the whole numbers that it takes.
struct FormulaDomain {
    std::string_view variable;
    int first = 0;
    int last = 0;
};

/// Works out a Lua expression such as "round(1.6^tier)" for each value of its variable, in order. Every result is
/// finite and has passed through `roundedForPortability`. Safe to call from any thread.
Result<std::vector<double>> evaluateFormula(std::string_view formula, const FormulaDomain& domain);

/// Keeps twelve significant digits, which hides the last bits in which platforms' `pow` and `sin` differ.
double roundedForPortability(double value);

} // namespace assay
