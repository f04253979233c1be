#pragma once

#include "ui/session/session.h"

#include <QTreeWidget>

namespace assay::ui {

/// The project's tables, each with its numbers of rows and problems, and a dot while it has unsaved edits.
class TableList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Problems, Rows };

    explicit TableList(Session& session);

    /// Moves the cursor without opening anything.
    void markCurrent(TableIndex table);

private:
    void addTableActions();
    void rebuild();
    void updateCounts();

    Session& m_session;
};

} // namespace assay::ui
