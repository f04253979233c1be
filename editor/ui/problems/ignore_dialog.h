#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace assay::ui {

/// Asks why the problem is all right, and how widely, and adds that to the project file as a step of the history.
void askToIgnore(QWidget& parent, Session& session, const Diagnostic& problem);

} // namespace assay::ui
