#pragma once

#include "base/result.h"
#include "project/snapshot.h"

#include <string>
#include <string_view>

namespace assay {

/// Where a value is, or would be, in a file. Unlike an address it also tells rows with the same id apart.
struct Place {
    FileIndex file = 0;
    JsonPath path;

    bool operator==(const Place&) const = default;
};

/// An address, TABLE/ROW/FIELD/..., looked up as far as the row.
struct Address {
    TableIndex table = 0;
    std::optional<std::string> rowId; ///< Nothing for the address of a whole table.
    std::optional<RowIndex> row;      ///< Nothing if the table has no such row.
    JsonPath field;
};

/// Fails for an unknown table, and for an id that several rows have.
Result<Address> parseAddress(const Snapshot& snapshot, std::string_view text);

/// For an address that must name a table, and no more.
Result<TableIndex> parseTableName(const Snapshot& snapshot, std::string_view text);
/// For an address that must name a row that exists, and no more.
Result<RowRef> parseRowRef(const Snapshot& snapshot, std::string_view text);

/// `no material "irn_ore"; did you mean "iron_ore"?`
std::string noSuchRow(const Table& table, std::string_view id);

/// The value at an address with a row, following inheritance; or which step leads nowhere.
Result<JsonValue> valueAt(const Snapshot& snapshot, const Address& address);

/// Where the value at an address is written or, if it is not, its nearest parent that is.
Location locateAddress(const Snapshot& snapshot, std::string_view text);

Place placeOf(const Snapshot& snapshot, RowRef row, std::span<const std::string> field = {});
JsonValue valueAt(const Snapshot& snapshot, const Place& place);

/// The innermost row that holds the place, whether or not a value is there.
std::optional<RowRef> rowAround(const Snapshot& snapshot, const Place& place);

/// Gives the addresses of many places in one file in one pass.
class AddressCursor {
public:
    AddressCursor(const Snapshot& snapshot, FileIndex file);

    /// Offsets must not decrease. Outside every row this is the name of the file's table, if it has just one.
    std::string addressAt(ByteOffset offset);

private:
    const Snapshot& m_snapshot;
    FileIndex m_file;
    PathCursor m_paths;
};

} // namespace assay
