#pragma once

#include "ui/problems/problem_list.h"
#include "ui/tables/table_tabs.h"
#include "ui/window/project_files.h"

#include <QMainWindow>

namespace assay::ui {

/// Gives the window its toolbar, and the File, Edit and View menus that panels add to.
void addMenus(QMainWindow& window, Session& session, ProjectFiles& files, ProblemList& problems);

/// Ends the View menu with the themes, and adds the Window and Help menus. The docks must be in place.
void addWindowMenus(QMainWindow& window, Session& session, TableTabs& tabs, const std::function<void()>& resetLayout);

} // namespace assay::ui
