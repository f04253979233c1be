#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace assay::ui {

class ProjectFiles;

/// What the window shows while no project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(ProjectFiles& files);

    /// Says why the project that was asked for is not open.
    void showFailure(const QString& reason);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRecentProjects();

    QLabel* m_failure;
    QTreeWidget* m_recent;
};

} // namespace assay::ui
