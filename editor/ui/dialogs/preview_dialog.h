#pragma once

#include "authoring/preview.h"
#include "authoring/workspace.h"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <future>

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
        Change change;
    };
    using Planner = std::function<Result<Preview>()>;

    PreviewDialog(QWidget& parent, const QString& title, const QStringList& headings);

    /// Adds a field above the preview, which follows what is typed there.
    QLineEdit* addField(const QString& label, const QString& text, const QString& hint = {});
    void addWidget(QWidget* widget);
    /// Makes the preview again once the user pauses.
    void scheduleUpdate();

    /// Runs the dialog. If it returns true, the last call of `plan` succeeded and is what the user agreed to.
    bool confirm(Planner plan);
    /// The same for work that may take long, while the user types on. `plannerFor` reads the fields, and gives a
    /// planner that runs on another thread and owns all that it uses. Returns the change that the user agreed to.
    std::optional<Change> confirmChange(std::function<Planner()> plannerFor);

    void accept() override;

private:
    void updatePreview();
    void showPreview(const Result<Preview>& preview);
    void collect();

    QVBoxLayout* m_fields;
    QLabel* m_summary;
    QTreeWidget* m_lines;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
    Planner m_plan;
    std::function<Planner()> m_plannerFor;
    std::shared_ptr<std::packaged_task<Result<Preview>()>> m_task;
    std::shared_future<Result<Preview>> m_pending;
    QTimer m_poll;
    bool m_canApply = false;
};

/// "3 changes", with the lines of a plan.
PreviewDialog::Preview previewOf(const PlannedEdits& plan);
/// The same with the change that carries it out.
Result<PreviewDialog::Preview> previewOf(const Workspace& workspace, const Result<PlannedEdits>& plan);

} // namespace assay::ui
