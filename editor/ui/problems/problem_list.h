#pragma once

#include "ui/session/session.h"

#include <QTableView>

namespace assay::ui {

/// Everything that is wrong with the project now. Choosing a problem goes to its cell.
class ProblemList : public QTableView {
    Q_OBJECT

public:
    enum Column { Message, Address, Place, CodeName, ColumnCount };

    explicit ProblemList(Session& session);

    /// Goes to the problem after the current one, or round to the first.
    void goToNext();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void goTo(const QModelIndex& index);

    Session& m_session;
    int m_visitedRow = -1;
    int m_countWhenVisited = 0;
};

/// "2 errors, 1 warning", or "No problems".
QString problemSummary(const Diagnostics& diagnostics);

} // namespace assay::ui
