#pragma once

#include "ui/session/session.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QWidget;

namespace assay::ui {

/// Puts what is being typed anywhere in `within` into its cell. False if it cannot go there.
bool finishEditingIn(const QWidget& within);

/// Adds an action to the window's menu of that object name. It needs a project, and first commits what is being typed
/// in a cell.
QAction* addProjectAction(QWidget& window, Session& session, const char* menu, const QString& text,
                          const QKeySequence& keys, std::function<void()> run);

/// Hides the action until a project is open, and from then on whenever `suits` does not hold.
void showWhile(QAction& action, Session& session, const std::function<bool()>& suits);

} // namespace assay::ui
