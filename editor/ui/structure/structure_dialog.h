#pragma once

#include "authoring/structure_plan.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/session/session.h"

namespace assay::ui {

/// Previews a change to a column or a table.
class StructureDialog : public PreviewDialog {
public:
    /// Nothing while the user has not yet said what to change.
    using Plan = std::optional<Result<StructurePlan>>;

    StructureDialog(QWidget& parent, const QString& title);

    /// Runs the dialog and, if the user agrees, makes the change as one step. `summary` is asked afterwards.
    bool carryOut(Session& session, const std::function<Plan()>& plan, const std::function<QString()>& summary);
};

} // namespace assay::ui
