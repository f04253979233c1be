#include "ui/structure/structure_dialog.h"

#include "base/text.h"
#include "ui/text.h"

namespace assay::ui {

StructureDialog::StructureDialog(QWidget& parent, const QString& title)
    : PreviewDialog(parent, title, {tr("Where"), tr("Before"), tr("After")})
{
}

bool StructureDialog::carryOut(Session& session, const std::function<Plan()>& plan,
                               const std::function<QString()>& summary)
{
    Plan latest;
    const bool isAgreed = confirm([&]() -> Result<Preview> {
        latest = plan();
        if (!latest)
            return Preview{.canApply = false};
        const Result<StructurePlan>& planned = *latest;
        if (!planned)
            return planned.failure();
        if (planned->change.empty())
            return Preview{tr("Nothing would change."), {}, false};
        QStringList lines{tr("%1 will change.").arg(qt(counted(planned->change.size(), "file")))};
        std::ranges::transform(planned->notes, std::back_inserter(lines), qt);
        return Preview{lines.join(' '), planned->preview};
    });
    return isAgreed && session.change(summary(), {}, (*latest)->change);
}

} // namespace assay::ui
