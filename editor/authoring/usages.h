#pragma once

#include "project/references.h"

namespace assay {

/// One reference to a row.
struct Usage {
    RowRef row; ///< The one that refers.
    JsonPath field;
    bool isKey = false;
    ByteRange range;
    const ReferenceRule* rule = nullptr;
};

/// Table by table, in the order of the rows.
std::vector<Usage> usagesOf(const Snapshot& snapshot, RowRef row);
/// The same for several rows of one table, in rising order.
std::vector<Usage> usagesOf(const Snapshot& snapshot, TableIndex target, std::span<const RowIndex> rows);

Location locate(const Snapshot& snapshot, const Usage& usage);

} // namespace assay
