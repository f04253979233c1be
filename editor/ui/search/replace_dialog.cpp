#include "ui/search/replace_dialog.h"

#include "authoring/replace.h"
#include "base/text.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/text.h"

#include <QCheckBox>

namespace assay::ui {
namespace {

PreviewDialog::Preview previewOfReplacing(const ReplacePlan& plan)
{
    PreviewDialog::Preview preview{qt(counted(plan.replaced.size(), "change")) + '.', {}, !plan.change.empty()};
    // What stays comes first, where a long list of changes cannot hide it.
    for (const CellChange& line : plan.leftAlone)
        preview.lines.push_back({line.address, line.before, "stays: " + line.after});
    preview.lines.insert(preview.lines.end(), plan.replaced.begin(), plan.replaced.end());
    if (!plan.leftAlone.empty())
        preview.summary += PreviewDialog::tr(" %1 cannot change.").arg(qt(counted(plan.leftAlone.size(), "place")));
    if (!plan.newErrors.empty())
        preview.summary += PreviewDialog::tr(" This would add %1, the first at %2: %3")
                               .arg(qt(counted(plan.newErrors.size(), "error")), qt(plan.newErrors.front().address),
                                    qt(plan.newErrors.front().message));
    return preview;
}

} // namespace

void confirmReplace(Session& session, QWidget& parent, const ValueSearch& search, const QString& text,
                    const QString& replacement)
{
    const QString summary = PreviewDialog::tr("Replace \"%1\" with \"%2\"").arg(text, replacement);
    PreviewDialog dialog(parent, summary,
                         {PreviewDialog::tr("Cell"), PreviewDialog::tr("Before"), PreviewDialog::tr("After")});
    dialog.resize(dialog.width() * 4 / 3, dialog.height());
    auto* renamesIds = new QCheckBox(PreviewDialog::tr("Rename matching &ids too, with every reference to them"));
    renamesIds->setChecked(true);
    dialog.addWidget(renamesIds);
    QObject::connect(renamesIds, &QCheckBox::toggled, &dialog, &PreviewDialog::scheduleUpdate);

    Result<ReplacePlan> plan;
    if (dialog.confirm([&]() -> Result<PreviewDialog::Preview> {
            const auto job = [workspace = *session.workspace(), search, with = replacement.toStdString(),
                              ids = renamesIds->isChecked()](Progress&) {
                return planReplace(workspace, search, with, ids);
            };
            plan = runWithProgress(&parent, summary, job, Cancel::Abandons).value_or(Failure{"cancelled"});
            return plan ? Result(previewOfReplacing(*plan)) : plan.failure();
        }))
        session.change(summary, {}, plan->change);
}

} // namespace assay::ui
