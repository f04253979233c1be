#include "authoring/preview.h"

namespace assay {

CellChange previewOf(const Snapshot& snapshot, const Edit& edit)
{
    const auto* set = std::get_if<SetField>(&edit);
    const RowRef row = set ? set->row : std::get<RemoveField>(edit).row;
    const JsonPath& field = set ? set->field : std::get<RemoveField>(edit).field;
    const JsonValue before = follow(snapshot.table(row.table).row(row.row), field);
    return {snapshot.addressOf(row, field), before ? strictText(before) : "", set ? set->json : ""};
}

} // namespace assay
