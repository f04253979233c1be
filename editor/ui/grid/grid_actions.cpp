#include "ui/grid/grid_actions.h"

#include "ui/cells/cell_delegate.h"
#include "ui/cells/cell_dialogs.h"
#include "ui/grid/block_edits.h"
#include "ui/grid/column_views.h"
#include "ui/grid/row_actions.h"
#include "ui/grid/table_transfers.h"
#include "ui/structure/column_actions.h"
#include "ui/theme.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace assay::ui {
namespace {

void editCurrentCellInDialog(Session& session, GridView& view)
{
    if (const auto cell = view.currentCell(); cell && !view.currentColumn()->derived)
        editInDialog(session, *cell, view);
}

void cutBlock(Session& session, GridView& view)
{
    copyBlock(session, view);
    clearBlock(session, view);
}

} // namespace

void addGridActions(Session& session, GridView& view, QToolBar& bar)
{
    QWidget* owner = &view;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         void (*run)(Session&, GridView&)) {
        QAction* action = owner->addAction(text, keys, &view, [&session, &view, run] {
            if (view.findChild<CellDelegate*>()->finishEditing())
                run(session, view);
        });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(keys.isEmpty() ? text : text + " (" + keys.toString(QKeySequence::NativeText) + ')');
        return action;
    };
    const auto separate = [&] { owner->addAction(QString())->setSeparator(true); };
    const auto onBar = [&](QAction* action) {
        action->setIcon(icon(action->objectName()));
        bar.addAction(action);
    };

    add("editInDialog", GridView::tr("Edit in a window…"), Qt::SHIFT | Qt::Key_Return, editCurrentCellInDialog);
    add("cut", GridView::tr("Cut"), QKeySequence::Cut, cutBlock);
    add("copy", GridView::tr("Copy"), QKeySequence::Copy, copyBlock);
    add("paste", GridView::tr("Paste"), QKeySequence::Paste, pasteBlock);
    add("clear", GridView::tr("Clear"), Qt::Key_Delete, clearBlock)->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    add("fillDown", GridView::tr("Fill down"), Qt::CTRL | Qt::Key_D, fillDown);
    QAction* formula = add("formula", GridView::tr("Formula…"), Qt::CTRL | Qt::Key_Equal, applyFormula);
    separate();
    onBar(add("add", GridView::tr("Add row"), Qt::CTRL | Qt::Key_N, addBlankRow));
    add("duplicate", GridView::tr("Duplicate row"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, duplicateRow);
    add("rename", GridView::tr("Rename row…"), Qt::CTRL | Qt::Key_R, renameRow);
    add("moveUp", GridView::tr("Move rows up"), Qt::ALT | Qt::Key_Up, moveRowsUp);
    add("moveDown", GridView::tr("Move rows down"), Qt::ALT | Qt::Key_Down, moveRowsDown);
    add("copyRows", GridView::tr("Copy rows"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, copyRows);
    add("pasteRows", GridView::tr("Paste rows…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, pasteRows);
    add("delete", GridView::tr("Delete rows"), Qt::CTRL | Qt::Key_Delete, deleteRows);
    separate();
    auto* columns = new QMenu(GridView::tr("Column"), &view);
    columns->setObjectName("columnMenu");
    view.addAction(columns->menuAction());
    owner = columns;
    add("addColumn", GridView::tr("Add a column…"), {}, addColumn);
    add("addComputedColumn", GridView::tr("Add a computed column…"), {}, addComputedColumn);
    separate();
    add("renameColumn", GridView::tr("Rename the column…"), {}, renameColumn);
    add("retypeColumn", GridView::tr("Change the column's type or formula…"), {}, retypeColumn);
    add("deleteColumn", GridView::tr("Delete the column…"), {}, deleteColumn);
    separate();
    add("splitColumn", GridView::tr("Split the column into its fields"), {}, splitColumn);
    add("joinColumns", GridView::tr("Join the split columns"), {}, joinColumns);
    add("plotColumn", GridView::tr("Plot the column"), {}, plotColumn);
    owner = &view;
    separate();
    add("import", GridView::tr("Import CSV…"), {}, importTable);
    add("export", GridView::tr("Export CSV…"), {}, exportTable);
    onBar(formula);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* columnButton = new QToolButton;
    columnButton->setText(columns->title());
    columnButton->setPopupMode(QToolButton::InstantPopup);
    columnButton->setMenu(columns);
    bar.addWidget(columnButton);

    auto* more = new QToolButton;
    more->setText(GridView::tr("More"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    // Others may give the grid actions later.
    QObject::connect(more->menu(), &QMenu::aboutToShow, more,
                     [more, &view] { more->menu()->addActions(view.actions()); });
    bar.addWidget(more);
}

} // namespace assay::ui
