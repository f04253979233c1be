#pragma once

#include "ui/session/session.h"

class QWidget;

namespace assay {
class PlaytestPanel;
}

namespace assay::ui {

/// The balance lab's tab, for a project with a game. Runs are watched in `playtest`.
QWidget* makeLab(Session& session, PlaytestPanel& playtest);

} // namespace assay::ui
