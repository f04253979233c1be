#pragma once

#include "check/schema_view.h"

namespace assay::ui {

/// The values that a number's slider stops at, rising: round ones across its `x-range`, or else between its bounds.
/// Empty if it has no range. All of them meet the schema's bounds.
std::vector<double> sliderStops(const SchemaView& schema);

} // namespace assay::ui
