#pragma once

#include "playtest/session.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace assay {

/// A slider over the whole run so far. Moving it back rewinds the game, which runs on from there with the current data.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(PlaySession& session, QWidget* parent = nullptr);

private:
    void refresh();

    PlaySession& m_session;
    QSlider* m_slider;
    QLabel* m_time;
};

} // namespace assay
