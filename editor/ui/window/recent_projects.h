#pragma once

#include <QStringList>

namespace assay::ui {

// The folders that the user has opened, latest first. They are kept in the user's own settings.

QStringList recentProjects();
void noteRecentProject(const QString& folder);
void clearRecentProjects();

/// The folder's path, with "~" for the user's home.
QString shortPathOf(const QString& folder);

} // namespace assay::ui
