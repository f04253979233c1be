#include "ui/search/search.h"

namespace assay::ui {

void addSearch(QMainWindow& /*window*/, Session& /*session*/, TableTabs& /*tabs*/) {}

} // namespace assay::ui
