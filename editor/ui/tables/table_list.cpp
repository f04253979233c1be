#include "ui/tables/table_list.h"

#include "ui/structure/table_actions.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QHeaderView>

#include <fmt/format.h>

#include <set>

namespace assay::ui {

TableList::TableList(Session& session) : m_session(session)
{
    setObjectName("tables");
    setAccessibleName(tr("Tables"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);

    connect(&session, &Session::opened, this, &TableList::rebuild);
    connect(&session, &Session::rearranged, this, &TableList::rebuild);
    connect(&session, &Session::changed, this, &TableList::updateCounts);
    connect(&session, &Session::findingsChanged, this, &TableList::updateCounts);
    connect(&session, &Session::saved, this, &TableList::updateCounts);
    const auto request = [this](QTreeWidgetItem* item) {
        if (item)
            Q_EMIT m_session.tableRequested(indexOfTopLevelItem(item));
    };
    // The arrow keys browse the tables; a click or Enter goes into one.
    connect(this, &QTreeWidget::currentItemChanged, this, [this, request](QTreeWidgetItem* item) {
        request(item);
        setFocus();
    });
    connect(this, &QTreeWidget::itemActivated, this, request);
    connect(this, &QTreeWidget::itemClicked, this, request);
    addTableActions();
    onThemeChange(this, [this] {
        if (m_session.project())
            rebuild();
    });
}

void TableList::addTableActions()
{
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const char* name, const QString& text, void (*run)(Session&, QWidget&, TableIndex)) {
        QAction* action = addAction(text, this, [this, run] {
            if (currentItem())
                run(m_session, *this, indexOfTopLevelItem(currentItem()));
        });
        action->setObjectName(name);
    };
    addAction(tr("Add a table…"), this, [this] { addTable(m_session, *this); })->setObjectName("addTable");
    add("renameTable", tr("Rename the table…"), renameTable);
    add("retypeTable", tr("Switch between rows and settings…"), retypeTable);
    add("deleteTable", tr("Delete the table…"), deleteTable);
    for (QAction* action : actions()) {
        action->setEnabled(false);
        connect(&m_session, &Session::opened, action, [action] { action->setEnabled(true); });
    }
}

void TableList::markCurrent(TableIndex table)
{
    const QSignalBlocker quiet(this);
    setCurrentItem(topLevelItem(static_cast<int>(table)));
}

void TableList::rebuild()
{
    const QSignalBlocker quiet(this);
    const QString current = currentItem() ? currentItem()->data(Name, Qt::UserRole).toString() : QString();
    clear();
    for (const TableSpec& table : m_session.project()->snapshot().spec().tables) {
        auto* item = new QTreeWidgetItem(this);
        item->setData(Name, Qt::UserRole, qt(table.name));
        if (qt(table.name) == current)
            setCurrentItem(item);
        item->setIcon(Name, icon(table.kind == TableKind::Settings ? "settings" : "table"));
        item->setToolTip(Name, plainToolTip(qt(fmt::format("{}", fmt::join(table.files, ", ")))));
        item->setSizeHint(Name, {0, lineHeightIn(*this)});
        item->setForeground(Rows, colours::dim);
        item->setTextAlignment(Rows, Qt::AlignRight | Qt::AlignVCenter);
    }
    updateCounts();
}

void TableList::updateCounts()
{
    const ShownProject& project = *m_session.project();
    const Layout& layout = project.snapshot().layout();
    std::set<TableIndex> unsaved;
    for (const std::string& path : m_session.workspace()->unsavedFiles()) {
        const Mod* mod = layout.modOf(path);
        if (const auto file = project.snapshot().findFile(path.substr(mod ? mod->pathOf("").size() : 0)))
            unsaved.insert(layout.tablesOfFile[*file].begin(), layout.tablesOfFile[*file].end());
    }
    for (TableIndex index = 0; index < project.snapshot().tableCount(); ++index) {
        const Table& table = project.table(index);
        const auto problems = project.problemsAt(escapeStep(table.name()));
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(index));
        item->setText(Name, qt(table.name()) + (unsaved.contains(index) ? " •" : ""));
        item->setText(Rows, QString::number(table.rowCount()) + ' ');
        item->setText(Problems, problems.empty() ? QString() : QString::number(problems.size()));
        item->setIcon(Problems, problems.empty() ? QIcon() : icon(qt(severityName(*worstOf(problems)))));
        item->setForeground(Problems, colourOf(worstOf(problems).value_or(Severity::Warning)));
    }
}

} // namespace assay::ui
