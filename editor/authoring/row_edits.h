#pragma once

// Says in Edits what a change to a row means for the shape of its table.

#include "authoring/edit.h"

namespace assay {

/// Sets or adds the field or row at an address.
Result<Edit> editToSet(const Snapshot& snapshot, std::string_view address, std::string json);
Result<Edit> editToRemove(const Snapshot& snapshot, std::string_view address);

/// Adds a row after `after`, or at the end of the table. `json` gets its id field, if the table has one.
Result<Edit> editToAddRow(const Snapshot& snapshot, TableIndex index, const std::string& id, const std::string& json,
                          std::optional<RowIndex> after = std::nullopt);

/// The JSON for a new row: the plainest that its schema allows, else like `neighbour` but blank, with the fields that
/// the table's `where` asks for.
std::string blankRow(const CheckedProject& project, TableIndex index, JsonValue neighbour);

struct NewRow {
    std::string id;
    std::string json;
};

/// The same for many rows, in order.
Result<std::vector<Edit>> editsToAddRows(const Snapshot& snapshot, TableIndex index, std::span<const NewRow> rows);

/// `rows` are in rising order.
Result<Edit> editToRemoveRows(const Snapshot& snapshot, TableIndex index, std::vector<RowIndex> rows);

/// Whether the rows' ids are only their positions, so that a new row needs none.
bool isKeyedByPosition(const Table& table);

} // namespace assay
