#pragma once

#include "ui/cells/cell_info.h"
#include "ui/grid/grid_columns.h"
#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace assay::ui {

/// Any table as rows and columns, with the ids as the vertical header. It copies no values.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(Session& session, TableIndex table, QObject* parent);

    [[nodiscard]] const ShownProject& project() const { return *m_project; }
    [[nodiscard]] const Table& table() const { return m_project->table(m_table); }
    [[nodiscard]] TableIndex tableIndex() const { return m_table; }

    /// See `rowsMatching`. A filter that cannot be worked out shows every row.
    Result<> setFilter(const QString& text);
    /// Sorts once, so that a row stays under the cursor as it is edited. Column -1 is the order of the files.
    void sort(int column, Qt::SortOrder order) override;
    [[nodiscard]] int sortColumn() const { return m_sortName ? columnNamed(*m_sortName) : -1; }
    [[nodiscard]] bool showsFileOrder() const { return sortColumn() < 0 && m_filter.isEmpty(); }

    [[nodiscard]] const GridColumns& columns() const { return m_columns; }
    void changeColumns(const std::function<void(GridColumns&)>& change);
    /// Read-only columns after the table's own. Call it again when their values change.
    void setExtraColumns(std::vector<DerivedColumn> extra);

    [[nodiscard]] RowIndex rowAt(int row) const { return m_rows[row]; }
    [[nodiscard]] const GridColumn& columnAt(int column) const { return m_columns.all()[column]; }
    /// -1 if there is none.
    [[nodiscard]] int columnNamed(const std::string& name) const;
    /// In a derived column, that of the row.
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
    void show(ShownProjectPtr project, GridColumns columns);
    Result<> chooseRows();
    void announceChange(const ShownProject& before);
    [[nodiscard]] QVariant derivedData(const QModelIndex& index, int role) const;
    [[nodiscard]] QVariant columnHeader(int column, int role) const;
    [[nodiscard]] QVariant rowHeader(RowIndex row, int role) const;

    Session& m_session;
    ShownProjectPtr m_project;
    TableIndex m_table;
    GridColumns m_columns;
    QString m_filter;
    std::optional<std::string> m_sortName;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<RowIndex> m_rows;
    /// A view asks for many roles of one cell in a row, and for the cells of one row in turn.
    mutable std::optional<CellInfo> m_lastRow;
    mutable std::optional<CellInfo> m_lastCell;
};

} // namespace assay::ui
