#pragma once

#include "authoring/diff.h"
#include "ui/views/background_job.h"
#include "ui/views/live_view.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace assay::ui {

/// What differs from the saved files or from git's HEAD, cell by cell, and a way back for each.
class ChangesView : public LiveView {
public:
    explicit ChangesView(Session& session);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Listing {
        ShownProjectPtr project;
        Snapshot base;
        std::vector<Difference> differences;
    };

    void present(Result<Listing> listing);
    void revertSelected();

    QComboBox* m_against;
    QLabel* m_summary;
    QTreeWidget* m_lines;
    QPushButton* m_revert;
    std::optional<Snapshot> m_head; ///< Asked of git again whenever the view comes to the front.
    std::optional<Listing> m_listing;
    BackgroundJob m_job;
};

} // namespace assay::ui
