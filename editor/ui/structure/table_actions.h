#pragma once

// Gestures on a whole table. Each is previewed.

#include "ui/session/session.h"

class QWidget;

namespace assay::ui {

void addTable(Session& session, QWidget& parent);
void renameTable(Session& session, QWidget& parent, TableIndex table);
/// Turns rows into settings, or back.
void retypeTable(Session& session, QWidget& parent, TableIndex table);
void deleteTable(Session& session, QWidget& parent, TableIndex table);

} // namespace assay::ui
