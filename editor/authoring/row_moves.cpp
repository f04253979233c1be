#include "authoring/row_moves.h"

#include "authoring/child_splices.h"
#include "authoring/row_edits.h"

#include <algorithm>

namespace assay {

Result<Change> planRowMove(const Workspace& workspace, TableIndex table, RowIndex first, RowIndex last,
                           MoveDirection direction)
{
    const Snapshot& snapshot = workspace.snapshot();
    const Table& rows = snapshot.table(table);
    const bool goesUp = direction == MoveDirection::Up;
    if (goesUp ? first == 0 : last + 1 == rows.rowCount())
        return Change();
    goesUp ? --first : ++last;

    const auto namesPositions = [&](const ReferenceRule& rule) {
        return rule.field.empty() && std::ranges::count(rule.to, rows.name()) > 0;
    };
    if (isKeyedByPosition(rows) && std::ranges::any_of(snapshot.spec().references, namesPositions))
        return Failure{"references name these rows by their positions, and would mean other rows afterwards"};
    if (workspace.layer() > 0)
        return Failure{"a mod cannot reorder rows; choose the project as the layer to edit"};

    Place top = placeOf(snapshot, {table, first});
    Place bottom = placeOf(snapshot, {table, last});
    if (top.file != bottom.file || top.path.empty())
        return Failure{"rows move only within their file"};
    top.path.pop_back();
    bottom.path.pop_back();
    const ProjectFile& file = snapshot.file(top.file);
    if (top != bottom)
        return Failure{"rows move only within their group"};
    if (file.document->hasSyntaxErrors() || !file.document->reading().duplicates.empty())
        return Failure{"mend the syntax errors and repeated keys of " + file.path + " first"};

    std::vector<JsonValue> children;
    for (RowIndex row = first; row <= last; ++row)
        children.push_back(rows.row(row));
    std::vector<JsonValue> moved = children;
    std::ranges::rotate(moved, goesUp ? moved.begin() + 1 : moved.end() - 1);
    return Change{{file.path, splicesToReorder(*file.document, valueAt(snapshot, top), children, moved)}};
}

} // namespace assay
