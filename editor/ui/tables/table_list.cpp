#include "ui/tables/table_list.h"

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
    connect(&session, &Session::saved, this, &TableList::updateCounts);
    const auto request = [this](QTreeWidgetItem* item) {
        if (item)
            Q_EMIT m_session.tableRequested(indexOfTopLevelItem(item));
    };
    connect(this, &QTreeWidget::currentItemChanged, this, request);
    connect(this, &QTreeWidget::itemClicked, this, request);
}

void TableList::markCurrent(TableIndex table)
{
    const QSignalBlocker quiet(this);
    setCurrentItem(topLevelItem(static_cast<int>(table)));
}

void TableList::rebuild()
{
    const QSignalBlocker quiet(this);
    clear();
    for (const TableSpec& table : m_session.project()->snapshot().spec().tables) {
        auto* item = new QTreeWidgetItem(this);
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
