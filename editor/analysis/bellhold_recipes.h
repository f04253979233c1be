#pragma once

// What Bellhold's code adds to the recipes that its project file declares.

#include "authoring/project_state.h"

namespace assay {

struct CraftTiming {
    double craftTime = 0;
    double craftingSpeed = 1;
    double machineSpeed = 1;

    /// As the game runs it: a whole number of ticks.
    [[nodiscard]] double seconds() const;
};

/// Nothing unless the row is one of Bellhold's recipes.
std::optional<CraftTiming> bellholdTiming(const ProjectState& state, const Table& table, RowIndex row);

/// The fields of such a row that hold it back without naming another row.
std::vector<JsonPath> bellholdGateFields(const ProjectState& state, const Table& table);

} // namespace assay
