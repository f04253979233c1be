#pragma once

#include "ui/session/session.h"

class QMainWindow;

namespace assay::ui {

/// Shows each guess about the project with its evidence, and makes those that the user keeps one step of the history.
void reviewSetup(Session& session, QWidget& parent);

/// Puts the review in the File menu and, while the project is only inferred, on the toolbar.
void addSetup(QMainWindow& window, Session& session);

} // namespace assay::ui
