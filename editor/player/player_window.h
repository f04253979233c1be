#pragma once

#include "playtest/session.h"

#include <QMainWindow>

namespace assay {

/// The game and one menu, with none of a designer's controls. A replay gets a timeline.
class PlayerWindow : public QMainWindow {
public:
    /// The session must outlive the window.
    explicit PlayerWindow(PlaySession& session);
};

} // namespace assay
