#pragma once

#include "ui/tables/table_page.h"

#include <QTabWidget>

namespace assay::ui {

/// The tables that are open, a tab each.
class TableTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit TableTabs(Session& session);

    /// The names of the open tables, with the current one last. `showTables` takes the same.
    [[nodiscard]] QStringList openTables() const;
    void showTables(const QStringList& names);

Q_SIGNALS:
    void currentTableChanged(assay::TableIndex table);
    void gridOpened(assay::ui::GridView* grid);

private:
    [[nodiscard]] TablePage* pageAt(int tab) const { return static_cast<TablePage*>(widget(tab)); }
    TablePage& showTable(TableIndex table);
    void closeAll();

    Session& m_session;
};

} // namespace assay::ui
