#pragma once

#include "analysis/lab/charts.h"

class QWidget;

namespace assay::ui {

/// Lines and histograms answer to the pointer. Ranges and heat maps carry their numbers, and are the report's own
/// drawings.
QWidget* makeChartWidget(const LabChart& chart);

} // namespace assay::ui
