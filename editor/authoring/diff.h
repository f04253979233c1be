#pragma once

#include "base/result.h"
#include "project/snapshot.h"

namespace assay {

/// One way in which a project differs from an older version of it.
struct Difference {
    enum Kind : std::uint8_t { Changed, Added, Removed, Reordered };

    Kind kind = Changed;
    std::string table; ///< Empty for a value that is in no table.
    std::optional<std::string> row;
    JsonPath field;   ///< From the row or, outside the tables, from the top of the file.
    std::string file; ///< Where it is now or, if it is gone, where it was.
    /// Strict JSON; empty where there is no value, and for a whole table or file.
    std::string before;
    std::string after;
    std::optional<RowIndex> oldRow;
    std::optional<RowIndex> newRow;

    /// "TABLE/ROW/FIELD", or "FILE#/PATH" outside the tables.
    [[nodiscard]] std::string address() const;
};

/// By table, row and field, with rows matched by id. Layout, comments and the order of fields are no difference.
/// Fails if a file that differs cannot be read, since rows would then seem to be gone.
Result<std::vector<Difference>> differencesBetween(const Snapshot& before, const Snapshot& now);

} // namespace assay
