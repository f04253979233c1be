#include "ui/random_user.h"

#include "ui/dialogs/progress.h"

#include <QTest>
#include <QtWidgets>

namespace assay::test {

RandomUser::RandomUser(EditorDriver& editor, unsigned seed) : random(seed), m_editor(editor)
{
    m_dialogWatch.callOnTimeout([this] {
        // A timer does not fire again inside its own slot, and answering one dialog can bring up the next.
        QTimer::singleShot(0, &m_dialogWatch, [this] { answerDialog(); });
    });
    m_dialogWatch.start(10);
}

void RandomUser::answerDialog()
{
    const QPointer<QWidget> dialog =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
    if (!dialog || ui::isWaitingForJob() || dialog->property("isBeingAnswered").toBool())
        return;
    dialog->setProperty("isBeingAnswered", true);
    if (onDialog)
        onDialog(*dialog);
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        for (const auto button : {QMessageBox::Discard, QMessageBox::Yes, QMessageBox::Ok}) {
            if (dialog->isVisible() && box->button(button))
                box->button(button)->click();
        }
    } else if (qobject_cast<QDialog*>(dialog) && !qobject_cast<QFileDialog*>(dialog) && !random.oneIn(6)) {
        if (auto* field = dialog->findChild<QLineEdit*>())
            QTest::keyClicks(field, anyText());
        QTest::keyClick(dialog, Qt::Key_Return);
    }
    if (dialog) {
        dialog->setProperty("isBeingAnswered", false);
        dialog->close();
    }
}

void RandomUser::choose(const QKeySequence& keys)
{
    for (const QMenu* menu : m_editor.window.menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->shortcuts().contains(keys))
                return action->isVisible() ? action->trigger() : void();
        }
    }
    throw std::runtime_error("no action has the keys " + keys.toString().toStdString());
}

void RandomUser::showTable(TableIndex table)
{
    Q_EMIT m_editor.window.session().tableRequested(table);
}

void RandomUser::pause()
{
    QCoreApplication::processEvents();
    if (auto* editor = m_editor.window.findChild<QWidget*>("cellEditor"); editor && editor->isVisible())
        QTest::keyClick(editor, Qt::Key_Escape);
    // Outside an event loop nothing else carries out deleteLater.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!m_editor.window.isActiveWindow()) {
        m_editor.window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&m_editor.window, 200);
    }
}

QString RandomUser::anyText()
{
    if (random.oneIn(2))
        return QString::number(1 + random.below(20));
    return random
        .oneOf({"0", "-1", "0.5", "1e9", "stone", "blob", "fresh", "other", "2 * tier", "value + 1", "true", "#102030",
                "[1]", "{", "a/b", "<u>R&D"})
        .c_str();
}

/// With no painting between the keys, which would be most of the time of a walk.
void RandomUser::enterAnyText()
{
    for (const char key : (anyText() + '\r').toStdString()) {
        if (QWidget* widget = QApplication::focusWidget())
            QTest::keyClick(widget, key);
    }
}

ui::GridView& RandomUser::anyGrid()
{
    const auto current = [&]() -> ui::GridView* {
        const QWidget* page = m_editor.find<QTabWidget>("tabs").currentWidget();
        return page ? page->findChild<ui::GridView*>() : nullptr;
    };
    for (bool wantsAnother = random.oneIn(5); wantsAnother || !current(); wantsAnother = false)
        showTable(random.below(m_editor.window.session().project()->snapshot().tableCount()));
    return *current();
}

void RandomUser::clickAnyItem(QAbstractItemView& view, Qt::KeyboardModifiers modifiers)
{
    const QRect area = view.viewport()->rect();
    if (area.isEmpty())
        return;
    QPoint point;
    for (int tries = 0; tries == 0 || (tries < 20 && !view.indexAt(point).isValid()); ++tries)
        point = QPoint(random.below(area.width()), random.below(area.height()));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, point);
}

void RandomUser::typeInGrid()
{
    ui::GridView& grid = anyGrid();
    grid.setFocus();
    clickAnyItem(grid);
    enterAnyText();
}

void RandomUser::typeInInspector()
{
    clickAnyItem(anyGrid());
    m_editor.inspector().setFocus();
    clickAnyItem(m_editor.inspector());
    enterAnyText();
}

void RandomUser::useGridAction()
{
    ui::GridView& grid = anyGrid();
    clickAnyItem(grid);
    if (random.oneIn(3))
        clickAnyItem(grid, Qt::ShiftModifier);
    QList<QAction*> actions = grid.actions() + grid.findChild<QMenu*>("columnMenu")->actions();
    actions.removeIf([](const QAction* action) { return action->isSeparator() || action->menu(); });
    anyOf(actions)->trigger();
}

void RandomUser::sortOrFilter()
{
    QHeaderView* header = anyGrid().horizontalHeader();
    if (random.oneIn(2))
        m_editor.page().findChild<QLineEdit*>("filter")->setText(random.oneOf({"", "", "", "o", "hp > 1"}).c_str());
    else
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, QPoint(random.below(header->width() + 1), 5));
}

void RandomUser::useHistory()
{
    if (random.oneIn(8))
        clickAnyItem(m_editor.find<QUndoView>("history"));
    else
        choose(random.oneIn(3) ? QKeySequence(Qt::CTRL | Qt::Key_Y) : QKeySequence(Qt::CTRL | Qt::Key_Z));
}

void RandomUser::moveDock()
{
    QDockWidget* playtest = &m_editor.find<QDockWidget>("playtestDock");
    QDockWidget* dock = random.oneIn(2) ? playtest : anyOf(m_editor.window.findChildren<QDockWidget*>());
    if (dock != playtest && random.oneIn(4))
        dock->toggleViewAction()->trigger();
    else
        dock->setFloating(!dock->isFloating());
}

void RandomUser::openView()
{
    choose(Qt::CTRL | anyOf(QList{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_L, Qt::Key_G, Qt::Key_U,
                                  Qt::Key_P, Qt::Key_Tab}));
}

void RandomUser::clickInPanel()
{
    QList<QAbstractItemView*> views = m_editor.window.findChildren<QAbstractItemView*>();
    views.removeIf([](const QAbstractItemView* view) { return !view->isVisible(); });
    if (QAbstractItemView* view = anyOf(views))
        clickAnyItem(*view);
}

void RandomUser::play()
{
    PlaySession& game = m_editor.playtest().session();
    if (!game.game())
        return;
    switch (random.below(4)) {
    case 0: game.restart(); break;
    case 1: game.seek(static_cast<std::int64_t>(random.below(game.timeline()->lastTick() + 1))); break;
    case 2: std::ignore = game.setBot({random.oneOf({"idle", "random", "balanced"})}); break;
    default: game.setSpeed(random.oneIn(2) ? 1 : 8);
    }
    game.setPaused(false);
}

void RandomUser::act()
{
    using Gesture = std::function<void()>;
    const std::vector<std::pair<int, Gesture>> weighted{{9, [&] { typeInGrid(); }},
                                                        {2, [&] { typeInInspector(); }},
                                                        {6, [&] { useGridAction(); }},
                                                        {2, [&] { sortOrFilter(); }},
                                                        {3, [&] { useHistory(); }},
                                                        {1, [&] { moveDock(); }},
                                                        {2, [&] { openView(); }},
                                                        {2, [&] { clickInPanel(); }},
                                                        {1, [&] { choose(Qt::Key_F8); }},
                                                        {3, [&] { choose(Qt::CTRL | Qt::Key_W); }},
                                                        {1, [&] { play(); }}};
    QList<Gesture> urn;
    for (const auto& [weight, gesture] : weighted)
        urn += QList<Gesture>(weight, gesture);
    anyOf(urn)();
    pause();
}

} // namespace assay::test
