#pragma once

#include "ui/session/session.h"

class QMainWindow;

namespace assay::ui {

/// Offers find and replace and go-to, and puts them in the Edit menu.
void addSearch(QMainWindow& window, Session& session);

} // namespace assay::ui
