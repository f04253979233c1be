#pragma once

#include <QWidget>

class QLabel;

namespace assay::ui {

class ProjectFiles;

/// What the window shows while no project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(ProjectFiles& files);

    /// Says why the project that was asked for is not open.
    void showFailure(const QString& reason);

private:
    QLabel* m_failure;
};

} // namespace assay::ui
