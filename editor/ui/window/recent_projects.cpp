#include "ui/window/recent_projects.h"

#include <QDir>
#include <QSettings>

namespace assay::ui {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr qsizetype mostRecentProjects = 9;

} // namespace

QStringList recentProjects()
{
    return QSettings("Assay", "Assay").value(recentKey).toStringList();
}

void noteRecentProject(const QString& folder)
{
    QStringList folders = recentProjects();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings("Assay", "Assay").setValue(recentKey, folders.mid(0, mostRecentProjects));
}

void clearRecentProjects()
{
    QSettings("Assay", "Assay").remove(recentKey);
}

QString shortPathOf(const QString& folder)
{
    const QString home = QDir::homePath();
    return folder.startsWith(home + '/') ? '~' + folder.mid(home.size()) : folder;
}

} // namespace assay::ui
