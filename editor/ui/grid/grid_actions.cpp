#include "ui/grid/grid_actions.h"

#include "ui/cells/cell_delegate.h"
#include "ui/grid/block_edits.h"
#include "ui/grid/row_actions.h"
#include "ui/grid/table_transfers.h"
#include "ui/theme.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace assay::ui {

void addGridActions(Session& session, GridView& view, QToolBar& bar)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         void (*run)(Session&, GridView&)) {
        QAction* action = view.addAction(text, keys, &view, [&session, &view, run] {
            if (view.findChild<CellDelegate*>()->finishEditing())
                run(session, view);
        });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(keys.isEmpty() ? text : text + " (" + keys.toString(QKeySequence::NativeText) + ')');
        return action;
    };
    const auto separate = [&] { view.addAction(QString())->setSeparator(true); };
    const auto onBar = [&](QAction* action) {
        action->setIcon(icon(action->objectName()));
        bar.addAction(action);
    };

    add("copy", GridView::tr("Copy"), QKeySequence::Copy, copyBlock);
    add("paste", GridView::tr("Paste"), QKeySequence::Paste, pasteBlock);
    add("clear", GridView::tr("Clear"), Qt::Key_Delete, clearBlock)->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    add("fillDown", GridView::tr("Fill down"), Qt::CTRL | Qt::Key_D, fillDown);
    QAction* formula = add("formula", GridView::tr("Formula…"), Qt::CTRL | Qt::Key_Equal, applyFormula);
    separate();
    onBar(add("add", GridView::tr("Add row"), Qt::CTRL | Qt::Key_N, addBlankRow));
    add("duplicate", GridView::tr("Duplicate row"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, duplicateRow);
    add("rename", GridView::tr("Rename row…"), Qt::CTRL | Qt::Key_R, renameRow);
    add("delete", GridView::tr("Delete rows"), Qt::CTRL | Qt::Key_Delete, deleteRows);
    separate();
    add("import", GridView::tr("Import CSV…"), {}, importTable);
    add("export", GridView::tr("Export CSV…"), {}, exportTable);
    onBar(formula);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);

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
