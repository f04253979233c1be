#pragma once

#include "ui/cells/cell_info.h"
#include "ui/session/session.h"

class QWidget;

namespace assay::ui {

/// Whether a line of text is not the best way to edit the cell: it holds a colour, an image or long text.
bool deservesDialog(const CellInfo& info);

/// Edits the cell in a colour picker, a file chooser or a text box of several lines, whichever fits it.
void editInDialog(Session& session, const Cell& cell, QWidget& parent);

} // namespace assay::ui
