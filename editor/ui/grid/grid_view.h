#pragma once

#include "ui/grid/grid_model.h"

#include <QTableView>

namespace assay::ui {

/// A rectangle of cells, in the order in which it is shown.
struct GridBlock {
    std::vector<RowIndex> rows;
    std::vector<GridColumn> columns;

    /// Those of the columns that can be edited.
    [[nodiscard]] std::vector<JsonPath> fields() const;
};

class GridView : public QTableView {
    Q_OBJECT

public:
    GridView(Session& session, TableIndex table);

    [[nodiscard]] GridModel& grid() const { return *m_model; }
    [[nodiscard]] std::optional<Cell> currentCell() const;
    /// There is one even while the table has no rows.
    [[nodiscard]] std::optional<GridColumn> currentColumn() const;
    /// By `GridColumn::name`.
    void goToColumn(const std::string& name);
    void fitColumn(int column);
    [[nodiscard]] GridBlock selectedBlock() const;
    /// From the selection's top left, as far as the grid goes.
    [[nodiscard]] GridBlock blockFromSelection(int height, int width) const;
    [[nodiscard]] int selectionTop() const { return selectedArea().top(); }

    /// Tells the session which cell is current, so that the inspector shows its row.
    void announceCell();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    /// In rows, and in places from the left, where hidden columns count.
    [[nodiscard]] QRect selectedArea() const;
    [[nodiscard]] GridBlock blockOf(const QRect& area, int mostColumns) const;
    void activate(const QModelIndex& index);
    void rememberPlace();
    void returnToPlace();

    Session& m_session;
    GridModel* m_model;

    /// Where the cursor was before the rows changed.
    struct {
        std::string rowId;
        int row = 0;
        int column = 0;
        std::string columnName;
    } m_place;
};

} // namespace assay::ui
