#include "ui/views/views.h"

namespace assay::ui {

void addViews(QMainWindow& /*window*/, Session& /*session*/, TableTabs& /*tabs*/) {}

} // namespace assay::ui
