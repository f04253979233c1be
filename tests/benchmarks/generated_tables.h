#pragma once

#include "support/temp_project.h"

#include <cstdint>

namespace assay::test {

enum class TableShape : std::uint8_t {
    Indented,
    Minified,
    EveryRowWrong, ///< Each has a misspelt field or material, and so needs a "did you mean".
    Undeclared,    ///< No project file and no schemas.
    Rebalanced,    ///< Every tenth recipe has another time, and every fiftieth is gone.
    Extended,      ///< Every fifth recipe has another name, and there are a hundredth more.
    TinyFiles,     ///< A tenth of the rows, each in a file of its own.
    WideRows,      ///< Twenty rows that share the values of all.
    DeepRows,      ///< A hundredth of the rows, each nested 200 levels deep.
    UniqueList,    ///< One row, with all the others in a list under `uniqueItems`.
};

/// A project of `rowCount` rows, half materials and half recipes that refer to them, with schemas. Made once, and kept.
const TempProject& generatedTables(std::int64_t rowCount, TableShape shape = TableShape::Indented);

} // namespace assay::test
