#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace assay::ui {
namespace {

Result<std::vector<Target>> soundTargetsOf(const Workspace& workspace)
{
    Diagnostics problems;
    std::vector<Target> targets = readTargets(workspace.state().snapshot(), workspace.state().content(), problems);
    if (!problems.empty())
        return Failure{toLine(problems.front())};
    return targets.empty() ? Failure{R"(project.assay has no "targets" yet)"} : Result(std::move(targets));
}

Result<LabResult> checkAllTargets(const Workspace& workspace, const Monitor& monitor)
{
    const auto targets = soundTargetsOf(workspace);
    if (!targets)
        return targets.failure();
    const ContentPtr& content = workspace.state().content();
    const TargetCheck check = checkTargets(content, *targets, 1, 0, monitor);
    LabResult result{reportOf(check)};
    ReportSection blamed{"Where to look", {"cell", "why"}};
    for (const Diagnostic& miss : missedTargets(check, workspace.state().snapshot(), *content))
        blamed.rows.push_back({miss.address, miss.message});
    if (!blamed.rows.empty())
        result.report.sections.push_back(std::move(blamed));
    return result;
}

Result<LabResult> tuneCells(const Workspace& workspace, const QStringList& typedCells, std::size_t mostTries,
                            const Monitor& monitor)
{
    const auto targets = soundTargetsOf(workspace);
    if (!targets)
        return targets.failure();
    TuningPlan plan{.targets = *targets, .mostTries = mostTries};
    for (const QString& typed : typedCells) {
        auto cell = parseAxis(workspace, typed.trimmed().toStdString(), 2);
        if (!cell)
            return cell.failure();
        plan.cells.push_back(std::move(*cell));
    }
    const auto tuning = tune(workspace, plan, monitor);
    return tuning ? Result(LabResult{.report = reportOf(*tuning), .tuning = *tuning}) : tuning.failure();
}

class TargetsPage : public LabPage {
public:
    TargetsPage(Session& session, const WatchReplay& watch)
        : LabPage(session, watch, "labTargetsPage", tr("Targets"),
                  tr("Check plays the targets of project.assay. Tune searches the cells that you name, between their "
                     "bounds, until the targets hold, and confirms that on fresh seeds. Part several cells with a "
                     "semicolon.")),
          m_cells(makeCellField(session, "labCell", "balance/tower/hp=100..400; enemies/blob/hp=x0.5..2")),
          m_tries(makeCountField("labTries", tr("Most tries"), 1, 1000, static_cast<int>(TuningPlan().mostTries)))
    {
        form().addRow(tr("Cells to tune"), m_cells);
        form().addRow(labelledRow({m_tries}));
        addButton("labRun", tr("Check"), [this] { start(checkAllTargets); });
        addButton("labTune", tr("Tune"), [this] { runTuning(); });
        m_apply = addButton("labApply", tr("Apply to the data"), [this] { apply(); });
        addButton("labEditTargets", tr("Edit the targets"),
                  [&session] { Q_EMIT session.viewRequested("source", QString::fromUtf8(projectFileName)); });
        m_apply->hide();
        connect(&session, &Session::changed, this, [this] { showApply(); });
    }

protected:
    void resultChanged() override { showApply(); }

private:
    /// What was found holds only for the data that was searched.
    void showApply()
    {
        m_apply->setVisible(isCurrent() && result()->tuning && result()->tuning->isConfirmed() &&
                            !result()->tuning->cells.empty());
    }

    void runTuning()
    {
        const QStringList cells = m_cells->text().trimmed().split(';', Qt::SkipEmptyParts);
        if (cells.empty())
            return showFailure("name a cell and its bounds, as in the example");
        start([cells, tries = static_cast<std::size_t>(m_tries->value())](const Workspace& workspace,
                                                                          const Monitor& monitor) {
            return tuneCells(workspace, cells, tries, monitor);
        });
    }

    void apply()
    {
        const Tuning& tuning = *result()->tuning;
        session().change(tr("Tuned to the targets"), tuning.cells.front().knob.address,
                         changeToApply(*session().workspace(), tuning));
    }

    QLineEdit* m_cells;
    QSpinBox* m_tries;
    QPushButton* m_apply;
};

} // namespace

QWidget* makeTargetsPage(Session& session, const WatchReplay& watch)
{
    return new TargetsPage(session, watch);
}

} // namespace assay::ui
