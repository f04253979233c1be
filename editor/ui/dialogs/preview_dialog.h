#pragma once

#include "authoring/preview.h"

#include <QDialog>
#include <QTimer>

#include <functional>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QVBoxLayout;

namespace assay::ui {

/// Shows what a change would do before it is made, and asks whether to make it.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    struct Preview {
        QString summary;
        std::vector<CellChange> lines;
        bool canApply = true;
    };
    using Planner = std::function<Result<Preview>()>;

    PreviewDialog(QWidget& parent, const QString& title, const QStringList& headings);

    /// Adds a field above the preview, which follows what is typed there.
    QLineEdit* addField(const QString& label, const QString& text, const QString& hint = {});
    void addWidget(QWidget* widget);
    /// Makes the preview again once the user pauses.
    void scheduleUpdate() { m_pause.start(); }

    /// Runs the dialog. If it returns true, the last call of `plan` succeeded and is what the user agreed to.
    bool confirm(Planner plan);

    void accept() override;

private:
    void updatePreview();

    QVBoxLayout* m_fields;
    QLabel* m_summary;
    QTreeWidget* m_lines;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
    Planner m_plan;
    bool m_canApply = false;
};

/// "3 changes", with the lines of a plan.
PreviewDialog::Preview previewOf(const PlannedEdits& plan);

} // namespace assay::ui
