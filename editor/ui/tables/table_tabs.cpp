#include "ui/tables/table_tabs.h"

#include "ui/cells/cell_delegate.h"
#include "ui/grid/grid_view.h"
#include "ui/text.h"

namespace assay::ui {

TableTabs::TableTabs(Session& session) : m_session(session)
{
    setObjectName("tabs");
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);

    connect(&session, &Session::opened, this, &TableTabs::closeAll);
    connect(&session, &Session::tableRequested, this, [this](TableIndex table) { showTable(table); });
    connect(&session, &Session::cellRequested, this,
            [this](const Cell& cell, bool takeFocus) { showTable(cell.row.table).reveal(cell, takeFocus); });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int tab) {
        if (pageAt(tab)->findChild<CellDelegate*>()->finishEditing())
            delete pageAt(tab);
    });
    connect(this, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab < 0) {
            Q_EMIT m_session.nothingChosen();
            return;
        }
        pageAt(tab)->announceCell();
        Q_EMIT currentTableChanged(pageAt(tab)->table());
    });
}

QStringList TableTabs::openTables() const
{
    QStringList names;
    for (int tab = 0; tab < count(); ++tab)
        names << pageAt(tab)->objectName();
    if (currentWidget())
        names << currentWidget()->objectName();
    return names;
}

void TableTabs::showTables(const QStringList& names)
{
    for (const QString& name : names) {
        if (const auto table = m_session.project()->snapshot().findTable(name.toStdString()))
            showTable(*table);
    }
    if (count() == 0)
        showTable(0);
    currentWidget()->setFocus();
}

TablePage& TableTabs::showTable(TableIndex table)
{
    int tab = 0;
    while (tab < count() && pageAt(tab)->table() != table)
        ++tab;
    if (tab == count()) {
        auto* page = new TablePage(m_session, table);
        page->setObjectName(qt(m_session.project()->table(table).name()));
        if (page->grid())
            Q_EMIT gridOpened(page->grid());
        addTab(page, plainMenuText(page->objectName()));
    }
    setCurrentIndex(tab);
    return *pageAt(tab);
}

void TableTabs::closeAll()
{
    {
        // The pages that come to the front on the way belong to the old project, and must not speak of its rows.
        const QSignalBlocker quiet(this);
        while (count() > 0)
            delete pageAt(0);
    }
    Q_EMIT m_session.nothingChosen();
}

} // namespace assay::ui
