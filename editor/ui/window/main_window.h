#pragma once

#include "ui/window/project_files.h"

#include <QMainWindow>
#include <QSettings>

class QStackedWidget;

namespace assay::ui {

class StartPage;
class TableTabs;

/// Arranges the panels, and remembers how the user left them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// If it cannot be opened, the start page says why.
    void openProject(const std::filesystem::path& folder, const OpenOptions& options = {});
    /// Leaves the start page up if there was none.
    void openLastProject(const OpenOptions& options = {});

    Session& session() { return m_session; }

    void setVisible(bool visible) override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel);
    void addPanels();
    void sizePanels();
    void showProject();
    /// An edit of the project file can bring the game or take it away.
    void followGame();
    void rememberProject();
    void updateTitle();

    QSettings m_settings{"Assay", "Assay"};
    Session m_session;
    ProjectFiles m_files{m_session, *this};
    QStackedWidget* m_centre;
    StartPage* m_startPage;
    TableTabs* m_tabs;
    QDockWidget* m_playtestDock = nullptr;
    QList<QDockWidget*> m_usualDocks; ///< Those that a project starts with.
    QByteArray m_bareLayout;          ///< Before any project has been arranged.
};

} // namespace assay::ui
