#pragma once

#include "authoring/reconcile.h"

#include <QWidget>

namespace assay::ui {

/// Merges the files, asking about each value that both sides changed. Closing the question keeps the editor's values,
/// since those are saved nowhere else.
Reconciliation reconcileAsking(QWidget& parent, const Workspace& workspace, std::span<const FileVersions> files);

} // namespace assay::ui
