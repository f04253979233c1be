#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace assay::ui {

class FieldForm;
class GridView;

/// One table's tab: a grid, or a form for settings, beneath a banner if its files cannot be read.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(Session& session, TableIndex table);

    [[nodiscard]] TableIndex table() const { return m_table; }
    [[nodiscard]] bool isFor(TableKind kind) const { return (kind == TableKind::Rows) == (m_grid != nullptr); }
    /// Null for settings.
    [[nodiscard]] GridView* grid() const { return m_grid; }

    void reveal(const Cell& cell, bool takeFocus);
    /// Tells the session where the cursor is on this page.
    void announceCell();

private:
    void addGrid(QVBoxLayout& column);
    void updateBanner();

    Session& m_session;
    TableIndex m_table;
    QLabel* m_banner;
    QPushButton* m_resolve;
    GridView* m_grid = nullptr;
    QLineEdit* m_filter = nullptr;
    FieldForm* m_form = nullptr;
};

} // namespace assay::ui
