#pragma once

#include "ui/inspector/field_form.h"

class QLabel;

namespace assay::ui {

/// Shows the whole of the row that the cursor is in, nested values included.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session);

private:
    void showCell(const Cell& cell);
    void editCell(const Cell& cell);
    void updateTitle();

    Session& m_session;
    QLabel* m_title;
    FieldTree* m_tree;
};

} // namespace assay::ui
