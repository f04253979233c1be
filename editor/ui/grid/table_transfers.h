#pragma once

#include "authoring/sheet.h"
#include "ui/grid/grid_view.h"

namespace assay::ui {

/// Asks for a file, and writes the whole table to it, whatever the filter shows.
void exportTable(Session& session, GridView& view);
/// Asks for a file, and shows what it would change before changing it.
void importTable(Session& session, GridView& view);

/// Copies the selected rows whole, beneath headings and with their ids, as `pasteRows` takes them.
void copyRows(Session& session, GridView& view);
/// Imports the clipboard, so that rows are matched by id and new ones added. Without headings, its first column is the
/// ids and the others are the grid's from the left.
void pasteRows(Session& session, GridView& view);
bool startsWithHeadings(const GridView& view, const Sheet& sheet);

} // namespace assay::ui
