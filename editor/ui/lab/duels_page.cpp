#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/pages.h"

#include <QFormLayout>
#include <QSpinBox>

namespace assay::ui {
namespace {

/// Measures again after every edit, for as long as it is in front.
class DuelsPage : public LabPage {
public:
    DuelsPage(Session& session, const WatchReplay& watch)
        : LabPage(session, watch, "labDuelsPage", tr("Time to kill"),
                  tr("Each weapon meets each enemy in the real arena.")),
          m_enemyTier(makeCountField("labEnemyTier", tr("Enemy tier"), 0, 20, 2)),
          m_weaponTiers(makeCountField("labWeaponTiers", tr("Weapon tiers"), 1, 20, DuelPlan().weaponTiers)),
          m_groupSize(makeCountField("labGroupSize", tr("Enemies at once"), 1, 100, DuelPlan().groupSize))
    {
        form().addRow(labelledRow({m_enemyTier, m_weaponTiers, m_groupSize}));
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        connect(&m_pause, &QTimer::timeout, this, [this] { measure(); });
        for (const QSpinBox* field : {m_enemyTier, m_weaponTiers, m_groupSize})
            connect(field, &QSpinBox::valueChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(&session, &Session::changed, this, [this] { catchUp(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { catchUp(); }

private:
    void catchUp()
    {
        if (isVisible())
            m_pause.start();
    }

    void measure()
    {
        const DuelPlan plan{.enemyTiers = {m_enemyTier->value()},
                            .weaponTiers = m_weaponTiers->value(),
                            .groupSize = m_groupSize->value()};
        start([plan](const Workspace& workspace, const Monitor& monitor) -> Result<LabResult> {
            const auto matrix = measureTimeToKill(workspace.state().content(), plan, monitor);
            return matrix ? Result(LabResult{reportOf(*matrix)}) : matrix.failure();
        });
    }

    QSpinBox* m_enemyTier;
    QSpinBox* m_weaponTiers;
    QSpinBox* m_groupSize;
    QTimer m_pause;
};

} // namespace

QWidget* makeDuelsPage(Session& session, const WatchReplay& watch)
{
    return new DuelsPage(session, watch);
}

} // namespace assay::ui
