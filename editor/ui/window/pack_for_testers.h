#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace assay::ui {

/// Asks where, and writes a pack of the project as it stands, unsaved edits included.
void packForTesters(QWidget& window, const Session& session);

} // namespace assay::ui
