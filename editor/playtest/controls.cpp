#include "playtest/controls.h"

#include "playtest/control_row.h"
#include "playtest/overlay.h"
#include "playtest/run_menu.h"

#include <QPainter>
#include <QPainterPath>
#include <QSpinBox>

namespace assay {
namespace {

enum class Glyph { Play, Pause, Step, Restart };

/// On a square of 16 units.
QPainterPath glyphPath(Glyph glyph)
{
    QPainterPath path;
    switch (glyph) {
    case Glyph::Play: path.addPolygon(QPolygonF({{4, 2}, {14, 8}, {4, 14}})); break;
    case Glyph::Pause:
        path.addRect(3, 2, 4, 12);
        path.addRect(9, 2, 4, 12);
        break;
    case Glyph::Step:
        path.addPolygon(QPolygonF({{2, 2}, {10.5, 8}, {2, 14}}));
        path.addRect(11, 2, 3, 12);
        break;
    case Glyph::Restart:
        path.arcMoveTo(1.5, 2, 13, 13, 180);
        path.arcTo(1.5, 2, 13, 13, 180, 280);
        path.arcTo(3.7, 4.2, 8.6, 8.6, 100, -280);
        path.closeSubpath();
        path.addPolygon(QPolygonF({{7, 0}, {7, 6.6}, {2.6, 3.3}}));
        break;
    }
    return path;
}

QIcon glyphIcon(Glyph glyph, const QColor& color)
{
    QIcon icon;
    for (const int scale : {1, 2, 4}) {
        QPixmap pixmap(16 * scale, 16 * scale);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.fillPath(glyphPath(glyph), color);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace

TransportBar::TransportBar(PlaySession& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    QHBoxLayout& row = makeRow(*this);
    m_playPause = addButton(row, "playtestPlayPause", {}, {});
    m_step = addButton(row, "playtestStep", tr("Step"), tr("Play one tick"));
    m_restart = addButton(row, "playtestRestart", tr("Restart"), tr("Start again with this seed"));
    for (QToolButton* button : {m_playPause, m_step, m_restart})
        button->setAutoRaise(true);
    connect(m_playPause, &QToolButton::clicked, &session, [&session] { session.setPaused(!session.isPaused()); });
    connect(m_step, &QToolButton::clicked, &session, &PlaySession::stepOnce);
    connect(m_restart, &QToolButton::clicked, &session, &PlaySession::restart);
    connect(&session, &PlaySession::pausedChanged, this, &TransportBar::refreshButtons);
    refreshButtons();

    auto* speed = new CalmBox<QComboBox>("playtestSpeed", tr("Speed"), row);
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0})
        speed->addItem(QString::number(factor) + u'×', factor);
    speed->setCurrentIndex(speed->findData(session.speed()));
    connect(speed, &QComboBox::currentIndexChanged, &session,
            [speed, &session] { session.setSpeed(speed->currentData().toDouble()); });

    QComboBox* player = addRowPicker(row, "playtestBot", tr("Who plays"));
    for (const std::string& name : botNames())
        player->addItem(name == BotChoice().name ? tr("You play") : tr("%1 bot").arg(asSentence(name)),
                        toQString(name));
    connect(player, &QComboBox::currentIndexChanged, &session,
            [player, &session] { (void)session.setBot({player->currentData().toString().toStdString()}); });

    // A scene is there to be looked at, and a bot at speed would have played it away.
    connect(&session, &PlaySession::sceneStarted, this, [speed, player] {
        speed->setCurrentIndex(speed->findData(1.0));
        player->setCurrentIndex(player->findData(toQString(BotChoice().name)));
    });

    auto* seed = new CalmBox<QSpinBox>("playtestSeed", tr("The seed of the run. Changing it starts again."), row);
    seed->setPrefix(tr("Seed "));
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(static_cast<int>(session.seed()));
    seed->setKeyboardTracking(false);
    connect(seed, &QSpinBox::valueChanged, &session, &PlaySession::setSeed);
    // A save or a replay brings its own seed.
    connect(&session, &PlaySession::restarted, seed, [seed, &session] {
        const QSignalBlocker quiet(seed);
        seed->setValue(static_cast<int>(std::min<std::uint64_t>(session.seed(), seed->maximum())));
    });
    seed->setMinimumWidth(64);
    seed->setMaximumWidth(104);

    QToolButton* files = addButton(row, "playtestFiles", tr("Game"), tr("Saves and replays"));
    files->setMenu(new RunMenu(session, this));
    files->setPopupMode(QToolButton::InstantPopup);
}

void TransportBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refreshButtons();
    QWidget::changeEvent(event);
}

void TransportBar::refreshButtons()
{
    const QColor ink = palette().color(QPalette::Active, QPalette::WindowText);
    m_playPause->setIcon(glyphIcon(m_session.isPaused() ? Glyph::Play : Glyph::Pause, ink));
    m_playPause->setText(m_session.isPaused() ? tr("Play") : tr("Pause"));
    m_playPause->setToolTip(m_playPause->text());
    m_step->setIcon(glyphIcon(Glyph::Step, ink));
    m_restart->setIcon(glyphIcon(Glyph::Restart, ink));
}

} // namespace assay
