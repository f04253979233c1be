#pragma once

#include "ui/tables/table_list.h"
#include "ui/tables/table_tabs.h"

class QMenuBar;

namespace assay::ui {

/// A menu after Edit with what can be done to the grid in front, and to tables as a whole.
void addTableMenu(QMenuBar& bar, TableList& list, TableTabs& tabs);

} // namespace assay::ui
