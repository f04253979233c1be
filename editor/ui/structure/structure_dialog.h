#pragma once

#include "authoring/structure_plan.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/session/session.h"

namespace assay::ui {

/// Previews a change to a column or a table.
class StructureDialog : public PreviewDialog {
public:
    /// Runs on another thread, so it owns what it uses. Empty while the user has not yet said what to change.
    using Job = std::function<Result<StructurePlan>(const Workspace&)>;

    /// The job that calls `plan(workspace, arguments...)` with copies of the arguments.
    template <typename Plan, typename... Arguments>
    static Job job(Plan plan, Arguments... arguments)
    {
        return [=](const Workspace& workspace) { return plan(workspace, arguments...); };
    }

    StructureDialog(QWidget& parent, const QString& title);

    /// Runs the dialog and, if the user agrees, makes the change as one step. `summary` is asked afterwards.
    bool carryOut(Session& session, const std::function<Job()>& jobFor, const std::function<QString()>& summary);
};

} // namespace assay::ui
