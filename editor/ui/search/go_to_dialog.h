#pragma once

#include "ui/session/session.h"

class QMainWindow;

namespace assay::ui {

/// Asks for a table, row, file or command by name, and goes there or runs it.
void goToAnything(Session& session, QMainWindow& window);

} // namespace assay::ui
