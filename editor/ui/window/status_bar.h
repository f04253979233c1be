#pragma once

#include "ui/session/session.h"

#include <QStatusBar>

namespace assay::ui {

/// Says why an edit was refused, and how the project stands.
QStatusBar* makeStatusBar(Session& session);

/// Shows, and chooses, which layer edits go to. Meant to be visible only while there are mods.
QWidget* makeLayerChooser(Session& session);

} // namespace assay::ui
