#pragma once

#include <QMainWindow>

namespace assay::ui {

/// Lists the shortcuts of the menus and open tabs. They are read from the actions, so the list cannot go out of date.
void showShortcuts(QMainWindow& window);

void showAbout(QWidget& window);

} // namespace assay::ui
