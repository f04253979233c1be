#pragma once

#include "ui/cells/cell_info.h"
#include "ui/grid/columns.h"
#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace assay::ui {

/// Any table as rows and columns, with the ids as the vertical header. It copies no values.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(Session& session, TableIndex table, QObject* parent);

    [[nodiscard]] const Table& table() const { return m_project->table(m_table); }
    [[nodiscard]] TableIndex tableIndex() const { return m_table; }

    /// Shows only the rows whose id or text holds `text`, in any letter case.
    void setFilter(const QString& text);

    [[nodiscard]] const CellInfo& infoAt(const QModelIndex& index) const;
    /// The index of the cell, or of the one that holds it. Invalid if the filter hides its row.
    [[nodiscard]] QModelIndex indexOf(const Cell& cell) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// For check boxes; text goes through the delegate.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void followSession();
    void applyFilter();
    [[nodiscard]] QVariant columnHeader(int column, int role) const;
    [[nodiscard]] QVariant rowHeader(RowIndex row, int role) const;

    Session& m_session;
    ShownProjectPtr m_project;
    TableIndex m_table;
    Columns m_columns;
    QString m_filter;
    std::vector<RowIndex> m_rows;
    /// A view asks for many roles of one cell in a row, and for the cells of one row in turn.
    mutable std::optional<CellInfo> m_lastRow;
    mutable std::optional<CellInfo> m_lastCell;
};

} // namespace assay::ui
