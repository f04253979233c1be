#include "playtest/controls.h"

#include "playtest/overlay.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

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

/// A combo or spin box that the wheel leaves alone until it has the focus.
template <typename Box>
class CalmBox : public Box {
public:
    CalmBox(const char* name, const QString& tip, QBoxLayout& row, int stretch = 0)
    {
        this->setObjectName(name);
        this->setToolTip(tip);
        this->setAccessibleName(tip);
        this->setFocusPolicy(Qt::StrongFocus);
        row.addWidget(this, stretch);
    }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Box::wheelEvent(event);
        else
            event->ignore();
    }
};

QComboBox* addRowPicker(QBoxLayout& row, const char* name, const QString& tip)
{
    auto* picker = new CalmBox<QComboBox>(name, tip, row, 1);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(3);
    picker->setMaxVisibleItems(24);
    return picker;
}

QToolButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

QHBoxLayout& makeRow(QWidget& bar)
{
    // In a narrow dock the controls shrink below their wishes, rather than widen the window.
    bar.setMinimumWidth(340);
    auto* row = new QHBoxLayout(&bar);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(4);
    return *row;
}

/// Each item's data is its table and its id.
using PickerItems = QList<std::pair<QString, QStringList>>;

template <typename Kind>
PickerItems itemsOf(const Registry<Kind>& family)
{
    PickerItems items;
    for (const Id<Kind> id : family.all())
        items.emplace_back(displayNameOf(family, id), QStringList{toQString(Kind::table), toQString(family.name(id))});
    return items;
}

void refill(QComboBox& picker, const PickerItems& items)
{
    const QVariant chosen = picker.currentData();
    picker.clear();
    for (const auto& [text, row] : items)
        picker.addItem(text, row);
    picker.setCurrentIndex(std::max(picker.findData(chosen), 0));
}

std::string chosenId(const QComboBox& picker)
{
    return picker.currentData().toStringList().value(1).toStdString();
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

    row.addStretch();
    auto* seed = new CalmBox<QSpinBox>("playtestSeed", tr("The seed of the run. Changing it starts again."), row);
    seed->setPrefix(tr("Seed "));
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(static_cast<int>(session.seed()));
    seed->setKeyboardTracking(false);
    connect(seed, &QSpinBox::valueChanged, &session, &PlaySession::setSeed);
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

ShortcutBar::ShortcutBar(PlaySession& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    QHBoxLayout& row = makeRow(*this);
    m_enemies = addRowPicker(row, "playtestEnemy", tr("The enemy to spawn"));
    auto* tier = new CalmBox<QSpinBox>("playtestTier", tr("Its tier"), row);
    tier->setPrefix(tr("Tier "));
    connect(addButton(row, "playtestSpawn", tr("Spawn"), tr("Bring that enemy in from a wall")), &QToolButton::clicked,
            this, [this, tier] {
                (void)m_session.apply(SpawnEnemy{chosenId(*m_enemies), tier->value()});
            });

    row.addSpacing(8);
    m_equipment = addRowPicker(row, "playtestEquipment", tr("The weapon or tower mod to grant"));
    connect(addButton(row, "playtestGrant", tr("Grant"), tr("Equip it, or raise its tier")), &QToolButton::clicked,
            this, &ShortcutBar::grant);
    row.addSpacing(8);
    connect(addButton(row, "playtestLevelUp", tr("Level up"), tr("Grant the XP for the next level")),
            &QToolButton::clicked, this, [this] { (void)m_session.apply(GrantLevel{}); });

    setEnabled(false);
    connect(&session, &PlaySession::contentChanged, this, [this, tier] {
        const Content& content = m_session.game()->content();
        refill(*m_enemies, itemsOf(content.enemies));
        refill(*m_equipment, itemsOf(content.weapons) + itemsOf(content.towerMods));
        tier->setMaximum(content.arena.maxTier);
        setEnabled(true);
    });
}

void ShortcutBar::grant()
{
    const std::string id = chosenId(*m_equipment);
    const bool isWeapon = m_equipment->currentData().toStringList().value(0) == toQString(WeaponKind::table);
    (void)m_session.apply(isWeapon ? Command(GrantWeapon{id}) : Command(GrantTowerMod{id}));
}

} // namespace assay
