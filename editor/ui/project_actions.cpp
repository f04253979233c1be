#include "ui/project_actions.h"

#include "ui/cells/cell_delegate.h"

#include <QMenu>

#include <algorithm>

namespace assay::ui {

bool finishEditingIn(const QWidget& within)
{
    return std::ranges::all_of(within.findChildren<CellDelegate*>(), &CellDelegate::finishEditing);
}

QAction* addProjectAction(QWidget& window, Session& session, const char* menu, const QString& text,
                          const QKeySequence& keys, std::function<void()> run)
{
    QAction* action = window.findChild<QMenu*>(menu)->addAction(text, keys, &window, [&window, run = std::move(run)] {
        if (finishEditingIn(window))
            run();
    });
    action->setEnabled(false);
    QObject::connect(&session, &Session::opened, action, [action] { action->setEnabled(true); });
    return action;
}

void showWhile(QAction& action, Session& session, const std::function<bool()>& suits)
{
    action.setVisible(false);
    for (const auto signal : {&Session::opened, &Session::changed})
        QObject::connect(&session, signal, &action, [&action, suits] { action.setVisible(suits()); });
}

} // namespace assay::ui
