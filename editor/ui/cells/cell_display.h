#pragma once

#include "ui/cells/cell_summary.h"

#include <QVariant>

namespace assay::ui {

/// The roles beyond Qt's own that the grid and the inspector answer for their shared delegate.
enum CellRole {
    CellOfIndex = Qt::UserRole, ///< The Cell that an editor here changes.
    WorstProblem,               ///< A Severity, if the cell has problems.
    IsUnsaved,
};

/// How a cell looks in an item view.
QVariant cellData(const ShownProject& project, const CellInfo& info, int role);

/// The description, unit, range and default, as plain text.
QString helpText(const FieldHelp& help);
/// The cell's problems, then its help.
QString explanationOf(const ShownProject& project, const CellInfo& info);

} // namespace assay::ui
