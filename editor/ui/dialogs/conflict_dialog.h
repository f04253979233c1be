#pragma once

#include "authoring/reconcile.h"

#include <QWidget>

namespace assay::ui {

struct ConflictWording {
    QString title;
    QString question;
    QString ours;
    QString theirs;
    bool startsWithOurs = false; ///< Otherwise every line needs a choice, and the question can be cancelled.
};

/// Gives the conflicts in which the user keeps our value, or nothing if the dialog is closed.
std::optional<ChosenConflicts> askWhichToKeep(QWidget& parent, const FileConflicts& conflicts,
                                              const ConflictWording& wording);

struct AskedMerge : Reconciliation {
    bool wasDismissed = false;
};

/// Merges the files, asking about each value that both sides changed. Closing the question keeps the editor's values,
/// since those are saved nowhere else.
AskedMerge reconcileAsking(QWidget& parent, const Workspace& workspace, std::span<const FileVersions> files);

} // namespace assay::ui
