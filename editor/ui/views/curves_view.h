#pragma once

#include "analysis/curves.h"
#include "ui/views/background_job.h"
#include "ui/views/live_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace assay::ui {

class Chart;

/// Plots a column or a formula, with the saved values behind the edited ones.
class CurvesView : public LiveView {
    Q_OBJECT

public:
    /// `column` may be empty, for the table's likeliest.
    CurvesView(Session& session, TableIndex table, const std::string& column);

private:
    void refresh() override;
    void layOut();
    void connectControls();
    void listTables(const QString& current);
    void chooseColumn(std::string column);
    [[nodiscard]] CurveRequest request() const;
    void draw();
    [[nodiscard]] QString caption() const;
    [[nodiscard]] const CurvePoint& pointAt(int series, int point) const;
    [[nodiscard]] std::string addressAt(int series, int point) const;

    QComboBox* m_table;
    QComboBox* m_y;
    QComboBox* m_x;
    QWidget* m_span;
    QSpinBox* m_from;
    QSpinBox* m_to;
    QLineEdit* m_rows;
    QCheckBox* m_logScale;
    Chart* m_chart;
    QLabel* m_caption;

    CurveRequest m_plotted;
    Curves m_curves;
    bool m_choosesScale = true; ///< Until a column has been drawn once.
    BackgroundJob m_job;
};

} // namespace assay::ui
