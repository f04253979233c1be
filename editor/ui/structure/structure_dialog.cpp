#include "ui/structure/structure_dialog.h"

#include "base/text.h"
#include "ui/text.h"

namespace assay::ui {

StructureDialog::StructureDialog(QWidget& parent, const QString& title)
    : PreviewDialog(parent, title, {tr("Where"), tr("Before"), tr("After")})
{
}

bool StructureDialog::carryOut(Session& session, const std::function<Job()>& jobFor,
                               const std::function<QString()>& summary)
{
    const auto change = confirmChange([&] {
        return [work = jobFor(), workspace = *session.workspace()]() -> Result<Preview> {
            if (!work)
                return Preview{.canApply = false};
            const Result<StructurePlan> plan = work(workspace);
            if (!plan)
                return plan.failure();
            if (plan->change.empty())
                return Preview{tr("Nothing would change."), {}, false};
            QStringList lines{tr("%1 will change.").arg(qt(counted(plan->change.size(), "file")))};
            std::ranges::transform(plan->notes, std::back_inserter(lines), qt);
            return Preview{lines.join(' '), plan->preview, true, plan->change};
        };
    });
    return change && session.change(summary(), {}, *change);
}

} // namespace assay::ui
