#pragma once

#include "ui/problems/problem_list.h"
#include "ui/tables/table_tabs.h"
#include "ui/window/project_files.h"

#include <QMainWindow>

namespace assay::ui {

/// Gives the window its menus and toolbar. Its docks must be in place.
void addMenus(QMainWindow& window, Session& session, ProjectFiles& files, TableTabs& tabs, ProblemList& problems);

} // namespace assay::ui
