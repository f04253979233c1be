#include "ui/search/search.h"

#include "ui/project_actions.h"
#include "ui/search/find_panel.h"
#include "ui/search/go_to_dialog.h"
#include "ui/theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace assay::ui {

void addSearch(QMainWindow& window, Session& session)
{
    auto* panel = new FindPanel(session);
    auto* dock = new QDockWidget(FindPanel::tr("Find"));
    dock->setObjectName("findDock");
    dock->setWidget(panel);
    window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    window.tabifyDockWidget(window.findChild<QDockWidget*>("problemsDock"), dock);
    const auto starter = [dock, panel](void (FindPanel::*start)()) {
        return [dock, panel, start] {
            dock->show();
            dock->raise();
            dock->activateWindow();
            (panel->*start)();
        };
    };
    window.findChild<QMenu*>("editMenu")->addSeparator();
    addProjectAction(window, session, "editMenu", QMenu::tr("&Go to…"), Qt::CTRL | Qt::Key_P,
                     [&] { goToAnything(session, window); });
    addProjectAction(window, session, "editMenu", QMenu::tr("&Find in the Project"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                     starter(&FindPanel::startFinding))
        ->setIcon(icon("search"));
    addProjectAction(window, session, "editMenu", QMenu::tr("R&eplace in the Project"), Qt::CTRL | Qt::Key_H,
                     starter(&FindPanel::startReplacing));
}

} // namespace assay::ui
