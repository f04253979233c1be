#pragma once

#include "authoring/find_text.h"
#include "project/snapshot.h"

#include <functional>
#include <stop_token>

namespace assay {

struct ValueSearch {
    TextQuery query;
    std::optional<TableIndex> table; ///< Nothing for every table.
};

struct FoundValue {
    enum class Kind : std::uint8_t { Id, Value, Key };

    RowRef row;
    JsonPath field; ///< Empty for an id that is not in a field.
    Kind kind = Kind::Value;
    std::string text; ///< All of it, without quotes or escapes.
};

/// Visits the matching ids, plain values and keys of maps, table by table in the order of the text. The names of a
/// grid's columns are not searched.
void forEachFound(const Snapshot& snapshot, const ValueSearch& search, const std::function<void(FoundValue)>& visit,
                  const std::stop_token& stop = {});

} // namespace assay
