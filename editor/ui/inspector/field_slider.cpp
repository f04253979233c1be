#include "ui/inspector/field_slider.h"

#include "ui/text.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <fmt/format.h>

namespace assay::ui {

FieldSlider::FieldSlider(Session& session) : QSlider(Qt::Horizontal), m_session(session)
{
    setFocusPolicy(Qt::ClickFocus);
    connect(this, &QSlider::valueChanged, this, &FieldSlider::write);
}

void FieldSlider::showCell(const CellInfo& info, std::vector<double> stops)
{
    m_cell = info.cell;
    if (m_isWriting)
        return;
    // A typed value gets a stop of its own, so that the slider can come back to it.
    const double number = info.shown().isNumber() ? info.shown().number() : stops.front();
    auto stop = std::ranges::lower_bound(stops, number);
    if (stop == stops.end() || *stop != number)
        stop = stops.insert(stop, number);
    const auto position = static_cast<int>(stop - stops.begin());
    m_stops = std::move(stops);

    const QSignalBlocker quiet(this);
    setRange(0, static_cast<int>(m_stops.size()) - 1);
    setPageStep(std::max(1, maximum() / 10));
    setValue(position);
    setObjectName(qt(m_session.project()->addressOf(m_cell)));
    setAccessibleName(info.help.title.isEmpty() ? objectName() : info.help.title);
    setToolTip(tr("%1 to %2").arg(m_stops.front()).arg(m_stops.back()));
}

void FieldSlider::write(int position)
{
    const std::string json = fmt::format("{}", m_stops[position]);
    const std::string address = m_session.project()->addressOf(m_cell);
    const QScopedValueRollback writing(m_isWriting, true);
    m_session.edit(qt(address + " = " + json), address, Edit(SetField{m_cell.row, m_cell.field, json}), m_gesture);
}

void FieldSlider::mousePressEvent(QMouseEvent* event)
{
    m_gesture = newGesture();
    QSlider::mousePressEvent(event);
}

void FieldSlider::mouseReleaseEvent(QMouseEvent* event)
{
    QSlider::mouseReleaseEvent(event);
    m_gesture = newGesture();
}

void FieldSlider::keyPressEvent(QKeyEvent* event)
{
    // These move through the form, and must not change each value on the way.
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        return event->ignore();
    if (!event->isAutoRepeat())
        m_gesture = newGesture();
    QSlider::keyPressEvent(event);
}

void FieldSlider::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QSlider::wheelEvent(event);
    else
        event->ignore();
}

} // namespace assay::ui
