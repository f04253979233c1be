#pragma once

#include "playtest/session.h"

#include <QWidget>

class QToolButton;

namespace assay {

/// Play, pause, step, restart, speed, who plays, the seed, and saves and replays.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(PlaySession& session, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refreshButtons();

    PlaySession& m_session;
    QToolButton* m_playPause;
    QToolButton* m_step;
    QToolButton* m_restart;
};

} // namespace assay
