#pragma once

#include "analysis/progression/progression.h"

#include <array>

namespace assay::progression {

enum class Figure : std::uint8_t { FirstStep, RawCost, TotalCraftTime };
/// As columns, in the order of the enum.
inline constexpr std::array<std::string_view, 3> figureNames{"first_step", "raw_cost", "total_craft_time"};

/// Nothing if the row is no item, or has no such figure.
std::optional<double> figureOf(const Progression& result, Figure figure, std::string_view table, std::string_view id);

} // namespace assay::progression
