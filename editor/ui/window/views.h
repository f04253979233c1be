#pragma once

#include "ui/tables/table_tabs.h"

class QMainWindow;

namespace assay::ui {

/// Offers the views made for balance and recipes, and puts them in the View menu.
void addViews(QMainWindow& window, Session& session, TableTabs& tabs);

} // namespace assay::ui
