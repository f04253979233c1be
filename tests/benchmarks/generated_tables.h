#pragma once

#include "support/temp_project.h"

#include <cstdint>

namespace assay::test {

enum class TableShape : std::uint8_t {
    Indented,
    Minified,
    EveryRecipeWrong, ///< Each has a misspelt material, and so needs a "did you mean".
};

/// A project of `rowCount` rows, half materials and half recipes that refer to them, with schemas. Made once, and kept.
const TempProject& generatedTables(std::int64_t rowCount, TableShape shape = TableShape::Indented);

} // namespace assay::test
