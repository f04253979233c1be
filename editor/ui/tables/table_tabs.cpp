#include "ui/tables/table_tabs.h"

#include "ui/grid/grid_view.h"
#include "ui/project_actions.h"
#include "ui/text.h"

namespace assay::ui {
namespace {

/// A view's tab is named by its kind, this and its subject.
constexpr QChar viewMark = u'\t';

} // namespace

TableTabs::TableTabs(Session& session) : m_session(session)
{
    setObjectName("tabs");
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);

    connect(&session, &Session::opened, this, &TableTabs::closeAll);
    connect(&session, &Session::rearranged, this, &TableTabs::remakePages);
    connect(&session, &Session::tableRequested, this, [this](TableIndex table) { showTable(table).setFocus(); });
    connect(&session, &Session::viewRequested, this, &TableTabs::showView);
    connect(&session, &Session::cellRequested, this, [this](const Cell& cell, bool takeFocus) {
        // Undo must not take away the view in which the user is watching it.
        if (takeFocus || count() == 0 || pageAt(currentIndex()))
            showTable(cell.row.table).reveal(cell, takeFocus);
        else
            Q_EMIT m_session.cellChosen(cell);
    });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int tab) {
        if (finishEditingIn(*widget(tab)))
            delete widget(tab);
    });
    connect(this, &QTabWidget::currentChanged, this, &TableTabs::announce);
}

void TableTabs::announce(int tab)
{
    if (TablePage* page = pageAt(tab)) {
        page->announceCell();
        Q_EMIT currentTableChanged(page->table());
    } else if (tab < 0) {
        Q_EMIT m_session.nothingChosen();
    }
}

void TableTabs::offerView(const QString& kind, MakeView make)
{
    m_views[kind] = std::move(make);
}

QWidget* TableTabs::showView(const QString& kind, const QString& subject)
{
    const QString name = kind + viewMark + subject;
    QWidget* view = widget(tabNamed(name));
    if (!view && m_views.contains(kind)) {
        view = m_views[kind](subject);
        if (!view)
            return nullptr;
        view->setProperty("tabName", name);
        addTab(view, plainMenuText(view->windowTitle()));
        connect(view, &QWidget::windowTitleChanged, this,
                [this, view](const QString& title) { setTabText(indexOf(view), plainMenuText(title)); });
    }
    if (view)
        setCurrentWidget(view);
    return view;
}

int TableTabs::tabNamed(const QString& name) const
{
    return static_cast<int>(openTables().first(count()).indexOf(name));
}

QStringList TableTabs::openTables() const
{
    QStringList names;
    for (int tab = 0; tab < count(); ++tab)
        names << widget(tab)->property("tabName").toString();
    if (currentWidget())
        names << names.at(currentIndex());
    return names;
}

void TableTabs::showTables(const QStringList& names)
{
    for (const QString& name : names) {
        if (const auto table = m_session.project()->snapshot().findTable(name.toStdString()))
            showTable(*table);
        else
            showView(name.section(viewMark, 0, 0), name.section(viewMark, 1));
    }
    if (count() == 0)
        showTable(0);
    currentWidget()->setFocus();
}

TablePage* TableTabs::makePage(TableIndex table)
{
    auto* page = new TablePage(m_session, table);
    page->setObjectName(qt(m_session.project()->table(table).name()));
    page->setProperty("tabName", page->objectName());
    return page;
}

TablePage& TableTabs::showTable(TableIndex table)
{
    TablePage* page = pageAt(tabNamed(qt(m_session.project()->table(table).name())));
    if (!page) {
        page = makePage(table);
        if (page->grid())
            Q_EMIT gridOpened(page->grid());
        addTab(page, plainMenuText(page->objectName()));
    }
    setCurrentWidget(page);
    return *page;
}

void TableTabs::remakePages()
{
    const QStringList names = openTables();
    std::vector<TablePage*> made;
    Q_EMIT m_session.nothingChosen();
    {
        // The pages that come to the front on the way know their tables by the old indexes.
        const QSignalBlocker quiet(this);
        for (int tab = count() - 1; tab >= 0; --tab) {
            TablePage* old = pageAt(tab);
            const auto table = m_session.project()->snapshot().findTable(names[tab].toStdString());
            if (!old || (table == old->table() && old->isFor(m_session.project()->table(*table).spec().kind)))
                continue;
            delete old;
            if (table)
                insertTab(tab, made.emplace_back(makePage(*table)), plainMenuText(names[tab]));
        }
        if (!names.empty())
            setCurrentIndex(tabNamed(names.last()));
    }
    for (const TablePage* page : made) {
        if (page->grid())
            Q_EMIT gridOpened(page->grid());
    }
    announce(currentIndex());
}

void TableTabs::closeAll()
{
    {
        // The pages that come to the front on the way belong to the old project, and must not speak of its rows.
        const QSignalBlocker quiet(this);
        while (count() > 0)
            delete widget(0);
    }
    Q_EMIT m_session.nothingChosen();
}

} // namespace assay::ui
