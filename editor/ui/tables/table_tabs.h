#pragma once

#include "ui/tables/table_page.h"

#include <QTabWidget>

#include <functional>
#include <map>

namespace assay::ui {

/// The tables and other views that are open, a tab each.
class TableTabs : public QTabWidget {
    Q_OBJECT

public:
    /// Gives a page whose window title is its tab's text, or null if the project has nothing to show for the subject.
    using MakeView = std::function<QWidget*(const QString& subject)>;

    explicit TableTabs(Session& session);

    /// A view outlives `Session::rearranged`, so it must know tables by name.
    void offerView(const QString& kind, MakeView make);
    /// Brings the view to the front, making it if need be.
    QWidget* showView(const QString& kind, const QString& subject);

    /// The names of the open tabs, with the current one last. `showTables` takes the same.
    [[nodiscard]] QStringList openTables() const;
    void showTables(const QStringList& names);

Q_SIGNALS:
    void currentTableChanged(assay::TableIndex table);
    void gridOpened(assay::ui::GridView* grid);

private:
    /// Null for a view.
    [[nodiscard]] TablePage* pageAt(int tab) const { return qobject_cast<TablePage*>(widget(tab)); }
    [[nodiscard]] int tabNamed(const QString& name) const;
    TablePage* makePage(TableIndex table);
    TablePage& showTable(TableIndex table);
    void announce(int tab);
    void remakePages();
    void closeAll();

    Session& m_session;
    std::map<QString, MakeView> m_views;
};

} // namespace assay::ui
