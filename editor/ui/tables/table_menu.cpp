#include "ui/tables/table_menu.h"

#include "ui/grid/grid_view.h"

#include <QMenuBar>

namespace assay::ui {

void addTableMenu(QMenuBar& bar, TableList& list, TableTabs& tabs)
{
    auto* menu = new QMenu(QMenu::tr("&Table"), &bar);
    menu->setObjectName("tableMenu");
    bar.insertMenu(bar.findChild<QMenu*>("viewMenu")->menuAction(), menu);
    const auto refill = [menu, &list, &tabs] {
        menu->clear();
        const auto* page = qobject_cast<TablePage*>(tabs.currentWidget());
        if (page && page->grid())
            menu->addActions(page->grid()->actions());
        menu->addSeparator();
        menu->addActions(list.actions());
    };
    refill();
    QObject::connect(menu, &QMenu::aboutToShow, menu, refill);
    QObject::connect(&tabs, &QTabWidget::currentChanged, menu, refill);
}

} // namespace assay::ui
