#pragma once

#include "project/snapshot.h"

#include <span>

namespace assay {

/// Something that a user can go to by typing its name.
struct Destination {
    enum class Kind : std::uint8_t { Table, Action, Row, File };

    Kind kind = Kind::Table;
    std::uint32_t index = 0; ///< Of the table, command or file; for a row, of its table.
    RowIndex row = 0;
};

/// The best `most` destinations, best first. Each word of `typed` must be in the name or, for a row, in its id, its
/// title or its table's name. With no words, they are the tables and commands.
std::vector<Destination> findDestinations(const Snapshot& snapshot, std::span<const std::string> commands,
                                          std::string_view typed, std::size_t most);

/// The string that a row is shown by, besides its id; no value if it has none.
JsonValue titleOf(JsonValue row);

} // namespace assay
