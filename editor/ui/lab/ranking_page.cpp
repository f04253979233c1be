#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace assay::ui {
namespace {

class RankingPage : public LabPage {
public:
    RankingPage(Session& session, const WatchReplay& watch)
        : LabPage(session, watch, "labRankingPage", tr("What matters"),
                  tr("Turns each number in a table, a row or a cell down and up in turn, and ranks them by how far the "
                     "metric moves. Each number takes two batches of runs.")),
          m_address(makeCellField(session, "labCell", "balance/tower")),
          m_step(makeCountField("labStep", tr("Step in %"), 1, 90, 25)), m_metric(makeMetricField(session)),
          m_plan(new PlanFields(20, true))
    {
        form().addRow(tr("Cells in"), m_address);
        form().addRow(labelledRow({m_metric, m_step}));
        form().addRow(m_plan);
        addButton("labRun", tr("Rank"), [this] { run(); });
    }

private:
    void run()
    {
        BatchPlan plan = m_plan->plan();
        const std::string metric = m_metric->currentText().toStdString();
        plan.trial = trialFor(metric);
        const QString address =
            m_address->text().isEmpty() ? m_address->placeholderText() : m_address->text().trimmed();
        start([address, metric, step = m_step->value() / 100.0, plan](const Workspace& workspace,
                                                                      const Monitor& monitor) {
            const auto knobs = findKnobs(workspace, address.toStdString());
            const auto ranking = knobs ? rankCells(workspace, *knobs, metric, step, plan, monitor) : knobs.failure();
            return ranking ? Result(LabResult{reportOf(*ranking)}) : ranking.failure();
        });
    }

    QLineEdit* m_address;
    QSpinBox* m_step;
    QComboBox* m_metric;
    PlanFields* m_plan;
};

} // namespace

QWidget* makeRankingPage(Session& session, const WatchReplay& watch)
{
    return new RankingPage(session, watch);
}

} // namespace assay::ui
