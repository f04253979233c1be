#pragma once

#include "playtest/playtest_panel.h"
#include "ui/session/session.h"

namespace assay::ui {

/// Keeps the playtest on the session's data, unsaved edits included, and leads from its entities back to their rows.
void linkPlaytest(Session& session, PlaytestPanel& playtest);

} // namespace assay::ui
