#include "playtest/timeline_bar.h"

#include "playtest/overlay.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QWheelEvent>

namespace assay {
namespace {

/// A click goes straight to that moment, as in any player of films.
class JumpingSliderStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, extra);
    }
};

/// A turn of the wheel in passing must not undo a part of the run.
class WheellessSlider : public QSlider {
public:
    using QSlider::QSlider;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

int toSliderValue(std::int64_t tick)
{
    return static_cast<int>(std::min<std::int64_t>(tick, std::numeric_limits<int>::max()));
}

} // namespace

TimelineBar::TimelineBar(PlaySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_slider(new WheellessSlider(Qt::Horizontal)), m_time(new QLabel)
{
    auto* style = new JumpingSliderStyle;
    style->setParent(m_slider);
    m_slider->setStyle(style);
    m_slider->setObjectName("playtestTimeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("Go back to any moment. The game runs on from there with the current data."));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setSingleStep(ticksPerSecond);
    m_slider->setPageStep(10 * ticksPerSecond);
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance("000:00 / 00:00"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 8, 1);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);

    connect(m_slider, &QSlider::sliderPressed, &session, [&session] { session.setSeeking(true); });
    connect(m_slider, &QSlider::sliderReleased, &session, [&session] { session.setSeeking(false); });
    connect(m_slider, &QSlider::valueChanged, &session, &PlaySession::seek);
    connect(&session, &PlaySession::changed, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::refresh()
{
    const Timeline* timeline = m_session.timeline();
    setEnabled(timeline);
    if (!timeline)
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(toSliderValue(timeline->firstTick()), toSliderValue(timeline->lastTick()));
    m_slider->setValue(toSliderValue(timeline->game().tick()));
    m_time->setText(clockTime(timeline->game().tick()) + " / " + clockTime(timeline->lastTick()));
}

} // namespace assay
