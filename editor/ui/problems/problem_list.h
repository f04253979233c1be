#pragma once

#include "ui/session/session.h"

#include <QTableView>

namespace assay::ui {

/// Everything that is wrong with the project now. Choosing a problem goes to its cell, or else to its place in the
/// file's text.
class ProblemList : public QTableView {
    Q_OBJECT

public:
    enum Column { Message, Address, Place, CodeName, Remedy, ColumnCount };

    explicit ProblemList(Session& session);

    /// Goes to the problem after the current one, or round to the first.
    void goToNext();
    /// Makes every safe fix, as one step of the history.
    void fixAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void goTo(const QModelIndex& index);
    /// Makes the problem's safe fix if it has one, and else offers to ignore it.
    void remedy(const Diagnostic& problem);

    Session& m_session;
    int m_visitedRow = -1;
    int m_countWhenVisited = 0;
};

/// "2 errors, 1 warning", or "No problems".
QString problemSummary(const Diagnostics& diagnostics);

} // namespace assay::ui
