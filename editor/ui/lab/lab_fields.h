#pragma once

// The fields that several of the lab's pages have.

#include "analysis/lab/batch.h"
#include "ui/session/session.h"

#include <QComboBox>

class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace assay::ui {

/// Who plays, how often and for how long.
class PlanFields : public QWidget {
public:
    PlanFields(int usualRuns, bool choosesBot);

    [[nodiscard]] BatchPlan plan() const;

private:
    QComboBox* m_bot;
    QDoubleSpinBox* m_skill;
    QSpinBox* m_runs;
    QSpinBox* m_seconds;
    QSpinBox* m_seed;
};

/// Offers the metrics of the session's data, and takes a name that is typed.
QComboBox* makeMetricField(const Session& session);

QSpinBox* makeCountField(const char* name, const QString& title, int least, int most, int usual);

/// Offers the cell that the user chose last, as the start of what to type.
QLineEdit* makeCellField(Session& session, const char* name, const QString& example);

/// The widgets side by side, each after its accessible name as a label.
QWidget* labelledRow(std::initializer_list<QWidget*> widgets);

} // namespace assay::ui
