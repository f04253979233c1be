#include "playtest/shortcut_bar.h"

#include "playtest/control_row.h"
#include "playtest/overlay.h"

#include <QAbstractItemView>
#include <QInputDialog>
#include <QMenu>
#include <QSpinBox>

namespace assay {
namespace {

/// Each item's data is its table and its id.
template <template <typename> typename Rows, typename Kind>
void addPickerItems(QComboBox& picker, const Rows<Kind>& rows)
{
    if (picker.count() > 0)
        picker.insertSeparator(picker.count());
    for (const Id<Kind> id : rows.all()) {
        const EntryInfo& row = *rows.names().info(id.index());
        picker.addItem(toQString(row.displayName), QStringList{toQString(Kind::table), toQString(row.name)});
    }
}

template <typename... Tables>
void refill(QComboBox& picker, const Tables&... tables)
{
    constexpr int widestList = 220;
    const QVariant chosen = picker.currentData();
    picker.clear();
    (addPickerItems(picker, tables), ...);
    picker.setCurrentIndex(chosen.isValid() ? std::max(picker.findData(chosen), 0) : 0);
    picker.view()->setMinimumWidth(widestList);
}

std::string chosenId(const QComboBox& picker)
{
    return picker.currentData().toStringList().value(1).toStdString();
}

} // namespace

ShortcutBar::ShortcutBar(PlaySession& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    QHBoxLayout& row = makeRow(*this);
    m_enemies = addRowPicker(row, "playtestEnemy", tr("The enemy to spawn"));
    auto* tier = new CalmBox<QSpinBox>("playtestTier", tr("Its tier"), row);
    tier->setPrefix(tr("Tier "));
    tier->setMinimumWidth(56);
    connect(addButton(row, "playtestSpawn", tr("Spawn"), tr("Bring that enemy in from a wall")), &QToolButton::clicked,
            this, [this, tier] {
                (void)m_session.apply(SpawnEnemy{chosenId(*m_enemies), tier->value()});
            });

    m_equipment =
        addRowPicker(row, "playtestEquipment", tr("The weapon, tower mod, tool, machine or material to give"));
    connect(addButton(row, "playtestGrant", tr("Give"), tr("Give one, or a tier of it; or ten of a material")),
            &QToolButton::clicked, this, &ShortcutBar::grant);
    QToolButton* more = addButton(row, "playtestMore", tr("More"), tr("More shortcuts"));
    more->setMenu(makeMoreMenu());
    more->setPopupMode(QToolButton::InstantPopup);

    setEnabled(false);
    connect(&session, &PlaySession::contentChanged, this, [this, tier] {
        const Content& content = *m_session.content();
        const EconomyContent& economy = content.economy;
        refill(*m_enemies, content.enemies);
        refill(*m_equipment, content.weapons, content.towerMods, economy.tools, economy.machines, economy.materials);
        tier->setMaximum(content.arena.maxTier);
        setEnabled(true);
    });
}

QMenu* ShortcutBar::makeMoreMenu()
{
    constexpr int wholeTower = 100;
    auto* menu = new QMenu(this);
    addShortcut(*menu, "playtestLevelUp", tr("&Level Up"), GrantLevel{});
    addShortcut(*menu, "playtestRepair", tr("&Repair the Tower"), GiveItem{{RecipeCategory::Repair, {}, wholeTower}});
    addShortcut(*menu, "playtestUnlockAll", tr("&Unlock All"), UnlockAll{});
    addJump(*menu, "playtestJumpToDepth", tr("Jump to &Depth"), [](int depth) { return JumpToDepth{depth}; });
    addJump(*menu, "playtestJumpToWave", tr("Jump to &Wave"), [](int wave) { return JumpToWave{wave}; });
    return menu;
}

void ShortcutBar::addShortcut(QMenu& menu, const char* name, const QString& text, const Command& command)
{
    menu.addAction(text, this, [this, command] { (void)m_session.apply(command); })->setObjectName(name);
}

/// The game refuses a number that is out of its range, and says why in the view.
void ShortcutBar::addJump(QMenu& menu, const char* name, const QString& text, std::function<Command(int)> commandFor)
{
    auto* question = new QInputDialog(this);
    question->setObjectName(QString(name) + "Dialog");
    question->setWindowTitle(QString(text).remove('&'));
    question->setLabelText(question->windowTitle() + ':');
    question->setIntRange(0, std::numeric_limits<int>::max());
    connect(question, &QInputDialog::intValueSelected, this,
            [this, commandFor = std::move(commandFor)](int number) { (void)m_session.apply(commandFor(number)); });
    menu.addAction(text + u'…', question, [question] { question->open(); })->setObjectName(name);
}

void ShortcutBar::grant()
{
    constexpr int handful = 10;
    const std::string id = chosenId(*m_equipment);
    const std::string table = m_equipment->currentData().toStringList().value(0).toStdString();
    Command command = GrantWeapon{id};
    if (table == TowerModKind::table)
        command = GrantTowerMod{id};
    else if (table == Tool::table)
        command = GiveItem{{RecipeCategory::Tool, id, 1}};
    else if (table == Machine::table)
        command = GiveItem{{RecipeCategory::Machine, id, 1}};
    else if (table == Material::table)
        command = GiveItem{{RecipeCategory::Material, id, handful}};
    (void)m_session.apply(command);
}

} // namespace assay
