#pragma once

#include "ui/session/session.h"

class QMainWindow;

namespace assay::ui {

/// Puts the review of what was guessed about the project in the File menu and, while the project is only inferred, on
/// the toolbar.
void addSetup(QMainWindow& window, Session& session);

} // namespace assay::ui
