#pragma once

#include "ui/tables/table_tabs.h"

class QMainWindow;

namespace assay::ui {

/// Offers find and replace, go-to and the source view, and puts them in the menus.
void addSearch(QMainWindow& window, Session& session, TableTabs& tabs);

} // namespace assay::ui
