#pragma once

// The two rows of controls above the view. A click on a button never takes the focus from a cell being edited.

#include "playtest/session.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace assay {

/// Play, pause, step, restart, speed and seed.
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

/// A designer's shortcuts: spawn any enemy at any tier, and grant any weapon, mod or level.
class ShortcutBar : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutBar(PlaySession& session, QWidget* parent = nullptr);

private:
    void grant();

    PlaySession& m_session;
    QComboBox* m_enemies;
    QComboBox* m_equipment;
};

} // namespace assay
