#pragma once

#include "ui/tables/table_tabs.h"

class QMainWindow;

namespace assay::ui {

/// Offers the source view in the View menu, and opens it whenever a place in a file's text is asked for.
void addSourceView(QMainWindow& window, Session& session, TableTabs& tabs);

} // namespace assay::ui
