#pragma once

#include "ui/cells/cell_info.h"
#include "ui/session/session.h"

#include <QSlider>

namespace assay::ui {

/// Sets a number as it moves. One drag, or one held key, is one step of the history.
class FieldSlider : public QSlider {
    Q_OBJECT

public:
    explicit FieldSlider(Session& session);

    /// `stops` are those of the cell's schema.
    void showCell(const CellInfo& info, std::vector<double> stops);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void write(int position);

    Session& m_session;
    Cell m_cell;
    std::vector<double> m_stops;
    bool m_isWriting = false;
    Gesture m_gesture = newGesture();
};

} // namespace assay::ui
