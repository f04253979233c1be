#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace assay::ui {
namespace {

Result<LabResult> sweepCells(const Workspace& workspace, const QStringList& typedAxes, int steps,
                             const std::string& metric, BatchPlan plan, const Monitor& monitor)
{
    std::vector<assay::Axis> axes;
    for (const QString& typed : typedAxes) {
        auto axis = parseAxis(workspace, typed.toStdString(), steps);
        if (!axis)
            return axis.failure();
        axes.push_back(std::move(*axis));
    }
    plan.trial = trialFor(metric);
    const auto shown = findMetrics(metricsOf(workspace.state().content(), plan.trial), metric);
    const auto sweep = shown ? runSweep(workspace, std::move(axes), plan, monitor) : shown.failure();
    return sweep ? Result(LabResult{reportOf(*sweep, *shown)}) : sweep.failure();
}

class SweepPage : public LabPage {
public:
    SweepPage(Session& session, const WatchReplay& watch)
        : LabPage(session, watch, "labSweepPage", tr("Sweep"),
                  tr("Tries a cell at several values, for a line, or two cells, for a heat map. Give the values as "
                     "100..300 or 100,150,300, or as factors: x0.5..2. The data is not changed.")),
          m_first(makeCellField(session, "labCell", "balance/tower/hp=100..300")),
          m_second(makeCellField(session, "labSecondCell", "enemies/blob/hp=x0.5..2")),
          m_steps(makeCountField("labSteps", tr("Steps"), 2, 50, 5)), m_metric(makeMetricField(session)),
          m_plan(new PlanFields(20, true))
    {
        form().addRow(tr("Cell"), m_first);
        form().addRow(tr("And, if you like"), m_second);
        form().addRow(labelledRow({m_metric, m_steps}));
        form().addRow(m_plan);
        addButton("labRun", tr("Sweep"), [this] { run(); });
    }

private:
    void run()
    {
        QStringList axes{m_first->text().trimmed(), m_second->text().trimmed()};
        axes.removeAll(QString());
        if (axes.empty())
            return showFailure("name a cell and its values, as in the example");
        start([axes, steps = m_steps->value(), metric = m_metric->currentText().toStdString(),
               plan = m_plan->plan()](const Workspace& workspace, const Monitor& monitor) {
            return sweepCells(workspace, axes, steps, metric, plan, monitor);
        });
    }

    QLineEdit* m_first;
    QLineEdit* m_second;
    QSpinBox* m_steps;
    QComboBox* m_metric;
    PlanFields* m_plan;
};

} // namespace

QWidget* makeSweepPage(Session& session, const WatchReplay& watch)
{
    return new SweepPage(session, watch);
}

} // namespace assay::ui
