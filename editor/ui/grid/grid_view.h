#pragma once

#include "ui/grid/grid_model.h"

#include <QTableView>

namespace assay::ui {

class GridView : public QTableView {
    Q_OBJECT

public:
    GridView(Session& session, TableIndex table);

    [[nodiscard]] GridModel& grid() const { return *m_model; }
    [[nodiscard]] std::optional<Cell> currentCell() const;
    /// Tells the session which cell is current, so that the inspector shows its row.
    void announceCell();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void fitColumns();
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
    } m_place;
};

} // namespace assay::ui
